"""Pages about runs, experiments, evolutions and simulations."""
