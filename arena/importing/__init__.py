"""Makes a pool of the contest programs that the AAArena benchmark published."""
