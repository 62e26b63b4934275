"""What the records and a set's table share: the server's clock on a solve, and the ranking of times."""
