"""Progress shared between a player's devices. The server keeps entries by revision, and never merges them."""
