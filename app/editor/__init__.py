"""The editor, in which a setter draws a puzzle."""
