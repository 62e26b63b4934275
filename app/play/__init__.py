"""What every board page shares, and the API for any puzzle: checks, hints, solutions and pictures."""
