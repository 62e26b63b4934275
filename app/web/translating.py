"""Puts a language's words into the static files, so that a player downloads no other and no catalogue."""

import json
import re

from app.messages import ENGLISH, Language, Say, speaking

_STRING = r"""(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')"""
_LITERAL = rf"{_STRING}(?:\+{_STRING})*"
# As the minifier leaves a call. Its context, if it has one, is the first of its values.
_CALL = re.compile(
    rf"(?<![\w#$])(?P<call>say\(|sayCount\()(?P<text>{_LITERAL})(?P<plural>,{_LITERAL})?"
    r'(?=(?:,\{context:"(?P<context>[^"]+)")?)'
)


def translated_script(minified: str, language: Language) -> str:
    """See core/messages.js for what a call then holds."""

    def translated_call(call: re.Match[str]) -> str:
        pieces = re.findall(_STRING, call["text"])
        text = "".join(re.sub(r"""\\(["'\\])""", r"\1", piece[1:-1]) for piece in pieces)
        if not (forms := language.catalogue.get((call["context"], text))):
            return call[0]
        arguments = [dict(zip(language.plural_kinds, forms[:-1], strict=False))] if call["plural"] else []
        return (
            call["call"]
            + json.dumps([*arguments, forms[-1]], ensure_ascii=False, separators=(",", ":"))[1:-1]
        )

    return _CALL.sub(translated_call, minified).replace(f'LOCALE="{ENGLISH.tag}"', f'LOCALE="{language.tag}"')


def translated_manifest(source: str, language: Language, site_name: str) -> str:
    with speaking(language):
        description = str(Say("Nanro and Nuribou: two logic puzzles, with hints that teach."))
    names = {"name": site_name, "short_name": site_name} if site_name else {}
    return json.dumps(json.loads(source) | names | {"description": description, "lang": language.code})
