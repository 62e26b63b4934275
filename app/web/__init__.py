"""The kit that routes are built from: bodies, errors, limits, rendering and assets. It names no feature."""
