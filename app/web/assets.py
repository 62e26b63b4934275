"""Serves static files under one content-hashed prefix, so that browsers may keep them for good."""

import gzip
import hashlib
import mimetypes
import re
from functools import cached_property
from pathlib import Path

from fastapi import HTTPException, Request, Response
from rcssmin import cssmin

# Python's own table only: a system's table may know .js by a type that browsers refuse for modules.
_MEDIA_TYPES = mimetypes.MimeTypes().types_map[True] | {".js": "text/javascript", ".woff2": "font/woff2"}

# Indentation, comments on lines of their own, and block comments. The JS minifiers that need no Node.js
# damage nested template literals, and would save little more once the file is compressed.
_FOR_READERS = re.compile(rb"^[ ]*(?://.*\n|\n)|^[ ]+|/\*[* ](?s:.*?)\*/\n?", re.MULTILINE)
_SHEET_IMPORT = re.compile(rb'^@import "([\w-]+\.css)";', re.MULTILINE)


def without_comments(source: bytes) -> bytes:
    return _FOR_READERS.sub(b"", source)


def _served_form(path: Path) -> bytes:
    """A script or style sheet loses its comments, and a sheet takes in those that it imports."""
    source = path.read_bytes()
    if path.suffix == ".css":
        source = _SHEET_IMPORT.sub(lambda found: path.with_name(found[1].decode()).read_bytes(), source)
        return bytes(cssmin(source))
    return without_comments(source) if path.suffix == ".js" else source


def accepts_gzip(request: Request) -> bool:
    for offer in request.headers.get("accept-encoding", "").lower().replace(" ", "").split(","):
        coding, _, weight = offer.partition(";q=")
        if coding == "gzip":
            return not weight or bool(weight.strip("0."))
    return False


class _File:
    def __init__(self, path: Path) -> None:
        self.content = _served_form(path)
        self.media_type = _MEDIA_TYPES.get(path.suffix, "application/octet-stream")

    @cached_property
    def compressed(self) -> bytes:
        return gzip.compress(self.content, mtime=0)


class Assets:
    """The files are read once, so that an upgrade on disk never puts new ones under the old hash."""

    def __init__(self, folder: Path) -> None:
        paths = (
            path for path in sorted(folder.rglob("*")) if path.is_file() and not path.name.startswith(".")
        )
        self._files = {path.relative_to(folder).as_posix(): _File(path) for path in paths}
        digest = hashlib.sha256()
        for name, file in self._files.items():
            digest.update(f"{name}\0{len(file.content)}\0".encode() + file.content)
        self.version = digest.hexdigest()[:12]
        self.prefix = f"/static/{self.version}"
        self.names = list(self._files)

    async def serve(self, request: Request) -> Response:
        file = self._files.get(request.path_params["name"])
        if file is None or request.path_params["version"] != self.version:
            raise HTTPException(404, "This version of the site has no such file.")
        headers = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
        if accepts_gzip(request) and len(file.compressed) < len(file.content):
            return Response(file.compressed, 200, headers | {"Content-Encoding": "gzip"}, file.media_type)
        return Response(file.content, 200, headers, file.media_type)
