"""The site's table of the fastest first solves of each chart."""
