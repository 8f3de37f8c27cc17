"""The typed intermediate representation: what a spec means, ready to print."""
