"""Tools for the authors of specs."""
