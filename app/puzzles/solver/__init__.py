"""The exact solver, which counts a puzzle's solutions and cannot explain them."""
