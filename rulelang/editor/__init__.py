"""Support for editors: the language server and syntax colouring."""
