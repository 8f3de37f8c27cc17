"""The run as a Model Context Protocol (MCP) server on standard input and output."""
