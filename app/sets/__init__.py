"""Sets of puzzles for a club or a class, with their tables of times."""
