"""The site: pages, the JSON API, and the guards around them."""
