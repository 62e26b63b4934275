"""A QR code as the outline of its dark modules, for a page to fill."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

import segno


@dataclass(frozen=True)
class Drawing:
    size: int  # In modules, with the quiet zone.
    path: str


def draw_qr(text: str) -> Drawing:
    rows = list(segno.make_qr(text, error="M").matrix_iter())
    bars = []
    for y, row in enumerate(rows):
        x = 0
        for dark, run in groupby(row):
            width = len(list(run))
            if dark:
                bars.append(f"M{x} {y}h{width}v1h-{width}z")
            x += width
    return Drawing(len(rows), "".join(bars))


# A code takes longer to work out than the page that shows it. Those that hold a secret are not kept.
draw_public_qr = lru_cache(500)(draw_qr)
