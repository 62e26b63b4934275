"""Solving as a person does, and the hints and grades that come of it."""
