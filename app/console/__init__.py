"""What commands are built from: the terminal, files, and the site's database. It names no feature."""
