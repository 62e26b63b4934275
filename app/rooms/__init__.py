"""Rooms, in which several people mark one board."""
