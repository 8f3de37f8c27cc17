"""Prints the IR as Python or C. No meaning is decided here."""
