"""Import paths that an earlier release documented."""
