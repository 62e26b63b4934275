"""Timed first solves: signed tickets, the store of named times, and its CSV form."""
