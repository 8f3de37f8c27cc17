"""Matches between programs, as jobs: their seating, the workers that play them, and the stored results."""
