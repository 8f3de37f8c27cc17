"""What the arena keeps on disk: versioned files, journals, the rules of a game, and scratch space."""
