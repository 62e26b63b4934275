"""The engine, which knows no web, disk or database. Its top level holds what all its parts share."""
