"""Records matches, runs them again, and tells or draws them."""
