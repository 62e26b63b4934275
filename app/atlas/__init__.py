"""The home page, each game's shelves of charts, the dailies and the weeklies."""
