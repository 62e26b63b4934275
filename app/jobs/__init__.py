"""Slow work, and the pool of processes that keeps it off the event loop."""
