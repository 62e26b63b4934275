"""Makes new puzzles of a chosen size and grade."""
