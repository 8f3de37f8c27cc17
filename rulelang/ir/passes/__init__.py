"""Rewrites of the IR. `fuel` and `copies` give it its meaning; the others are optional."""
