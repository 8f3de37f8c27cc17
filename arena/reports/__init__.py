"""Self-contained pages about runs, experiments, trees and simulations."""
