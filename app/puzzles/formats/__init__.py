"""The forms in which puzzles and marks enter and leave the engine."""
