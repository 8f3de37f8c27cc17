"""The standard notations of chess and Go, written from the referee's states and actions."""
