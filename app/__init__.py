"""Puzzle Atlas. Every module here is internal: the commands, routes and stored formats are the interface."""
