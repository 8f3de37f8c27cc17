"""Tools for the authors of the shipped ladders, and the checks that those ladders must pass."""
