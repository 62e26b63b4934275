"""Serves static files under a prefix that names their content and language, for browsers to keep for good."""

import asyncio
import hashlib
import mimetypes
import posixpath
import re
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path

import brotli
import zopfli.gzip
from fastapi import HTTPException, Request, Response
from rcssmin import cssmin

from app.languages import CATALOGUE_FILES, CODES, language_of
from app.messages import ENGLISH, Say, reader
from app.web.scripts import bundled, in_running_order, minified
from app.web.translating import translated_manifest, translated_script

# Python's own table only: a system's table may know .js by a type that browsers refuse for modules.
_MEDIA_TYPES = mimetypes.MimeTypes().types_map[True] | {".js": "text/javascript"}
# The smaller first. Browsers take it only over HTTPS.
_COMPRESSORS: dict[str, Callable[[bytes], bytes]] = {
    "br": brotli.compress,
    "gzip": partial(zopfli.gzip.compress, numiterations=2),
}
_COMPRESSOR = ThreadPoolExecutor(1)  # All the files take seconds, which would hold up every other request.
_SHEET_IMPORT = re.compile(r'^@import "([\w./-]+\.css)";', re.MULTILINE)


def _whole_sheet(path: Path) -> str:
    """A style sheet with those that it imports in their places."""
    source = path.read_text(encoding="utf-8")
    return _SHEET_IMPORT.sub(lambda found: _whole_sheet(path.parent / found[1]), source)


def accepts(request: Request, wanted: str) -> bool:
    for offer in request.headers.get("accept-encoding", "").lower().replace(" ", "").split(","):
        coding, _, weight = offer.partition(";q=")
        if coding == wanted:
            return not weight or bool(weight.strip("0."))
    return False


class _File:
    def __init__(self, name: str, content: bytes) -> None:
        self.content = content
        self.media_type = _MEDIA_TYPES.get(posixpath.splitext(name)[1], "application/octet-stream")
        self._compressing = cache(lambda coding: _COMPRESSOR.submit(_COMPRESSORS[coding], content))

    async def compressed(self, coding: str) -> bytes:
        """Shielded, since others may be waiting for the same work."""
        work = self._compressing(coding)
        return work.result() if work.done() else await asyncio.shield(asyncio.wrap_future(work))


class Assets:
    """The files are read once, so that an upgrade on disk never puts new ones under the old hash."""

    def __init__(self, folder: Path, site_name: str = "") -> None:
        contents: dict[str, bytes] = {}
        sources: dict[str, str] = {}
        for path in sorted(folder.rglob("[!.]*.*")):
            name = path.relative_to(folder).as_posix()
            if path.suffix == ".js":
                sources[name] = path.read_text(encoding="utf-8")
            else:
                contents[name] = (
                    cssmin(_whole_sheet(path)).encode() if path.suffix == ".css" else path.read_bytes()
                )
        modules = bundled(sources)
        contents |= {name: minified(source).encode() for name, source in modules.items()}

        digest = hashlib.sha256(site_name.encode())
        for name, content in (contents | CATALOGUE_FILES).items():
            digest.update(f"{name}\0{len(content)}\0".encode() + content)
        stem = digest.hexdigest()[:12]
        self._versions = {code: stem if code == ENGLISH.code else f"{stem}_{code}" for code in CODES}
        self._codes = {version: code for code, version in self._versions.items()}
        self._contents, self._site_name = contents, site_name
        self._file = cache(self._make_file)
        self.imported_by = cache(lambda entry: in_running_order(modules, entry)[:-1])
        self.names = list(contents)

    @property
    def version(self) -> str:
        """In the reader's language."""
        return self._versions[reader().code]

    @property
    def prefix(self) -> str:
        return f"/static/{self.version}"

    def _make_file(self, name: str, code: str) -> _File:
        content, language = self._contents[name], language_of(code)
        if name == "manifest.json":
            content = translated_manifest(content.decode(), language, self._site_name).encode()
        elif name.endswith(".js"):
            content = translated_script(content.decode(), language).encode()
        return _File(name, content)

    async def serve(self, request: Request) -> Response:
        name, code = request.path_params["name"], self._codes.get(request.path_params["version"])
        if code is None or name not in self._contents:
            raise HTTPException(404, Say("This version of the site has no such file."))
        file = self._file(name, code)
        headers = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
        coding = next((coding for coding in _COMPRESSORS if accepts(request, coding)), None)
        if coding and len(content := await file.compressed(coding)) < len(file.content):
            return Response(content, 200, headers | {"Content-Encoding": coding}, file.media_type)
        return Response(file.content, 200, headers, file.media_type)
