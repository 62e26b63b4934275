"""The editor's engine: what a setter asks of a puzzle in the making."""
