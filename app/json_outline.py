"""Measures JSON without parsing it, because values cost far more than their bytes once they are parsed."""

_SQUARED = bytes.maketrans(b"{}", b"[]")
_NOT_OUTLINE = bytes(set(range(256)) - set(b",[]{}"))


class Outline:
    """The commas and brackets outside its strings. Each value but the first follows a `,` or a `[`."""

    def __init__(self, text: bytes, most_values: int) -> None:
        # A value brings at most a key and a string, so whatever is left unsplit is past the limit already.
        pieces = text.replace(b"\\\\", b"").replace(b'\\"', b"").split(b'"', 4 * most_values + 4)
        self._signs = b"".join(pieces[::2]).translate(_SQUARED, _NOT_OUTLINE)

    @property
    def values(self) -> int:
        return len(self._signs) - self._signs.count(b"]")

    def is_deeper_than(self, depth: int) -> bool:
        brackets = self._signs.replace(b",", b"")
        for _ in range(depth):
            brackets = brackets.replace(b"[]", b"")
        return b"[]" in brackets
