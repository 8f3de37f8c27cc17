"""The Mendel Gödel Machine: a tree search over versions of some code, edited on comparative evidence."""
