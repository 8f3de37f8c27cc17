"""Charts and the HTML page of a complexity report."""
