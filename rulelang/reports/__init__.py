"""The page of a complexity report."""
