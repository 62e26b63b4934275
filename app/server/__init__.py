"""Puts the features together as one site, guards its connections, and launches it."""
