"""Builds the files under charts/ from seeds. The site never imports this: scripts/make-charts runs it."""
