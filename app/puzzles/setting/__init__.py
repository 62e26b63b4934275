"""What a setter asks of a puzzle in the making."""
