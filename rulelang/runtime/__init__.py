"""Runs a compiled referee. Nothing here needs the compiler, so a cached referee loads quickly."""
