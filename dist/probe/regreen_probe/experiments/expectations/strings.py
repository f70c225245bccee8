"""Edits only the words of a string literal that differ, and so keeps its quotes, escapes and layout."""

from __future__ import annotations

import ast
import re
from difflib import SequenceMatcher
from itertools import accumulate, groupby
from typing import NamedTuple

from regreen_probe.assertions.source_file import Edit

from .origins import Written
from .render import CannotUpdate, escaped

_LITERAL = re.compile(r"""#[^\n]*|(\w*)('''|\"\"\"|'|")((?:\\.|(?!\2)[^\\])*)\2""", re.DOTALL)
_ESCAPE = r"\\(?:\r?\n|x\w\w|u\w{4}|U\w{8}|N\{[^}]*\}|[0-7]{1,3}|[\\'\"abfnrtv])|"
_WORD = re.compile(r"\w+|\W")
_MOST_WORDS = 5000


class _Piece(NamedTuple):
    """One of the literals that Python joins into a string."""

    start: int
    prefix: str
    quote: str
    is_multiline: bool


class _Character(NamedTuple):
    value: str
    start: int
    end: int
    piece: _Piece


def edit_string(literal: Written, old: str, new: str) -> list[Edit]:
    """`old` may be what `dedent`, `strip` or formatting has made of the literal."""
    characters = _characters(literal)
    written = "".join(each.value for each in characters)
    places = {
        at + offset: characters[there + offset]
        for tag, at, end, there, _ in _differences(old, written)
        if tag == "equal"
        for offset in range(end - at)
    }
    margin = _margin(written)[: len(_margin(written)) - len(_margin(f"\n{old}"))] if written != old else ""
    edits = []
    for tag, start, end, new_start, new_end in _differences(old, new):
        if tag == "equal":
            continue
        needed = range(start, end) or [min(start, len(old) - 1)]
        if any(at not in places for at in needed):
            raise CannotUpdate("the difference is in a computed part")
        first = places[needed[0]]
        text = _spelled(new[new_start:new_end], first.piece, margin)
        if start == end:
            offset = first.start if start < len(old) else first.end
            edits.append(Edit(literal.file, offset, offset, text))
        for piece, run in groupby((places[at] for at in range(start, end)), lambda each: each.piece):
            members = list(run)
            # The margin after a removed line break goes too.
            following = places.get(end, members[-1])
            stop = following.start if following.piece == piece and end in places else members[-1].end
            edits.append(Edit(literal.file, members[0].start, stop, text))
            text = ""
    return edits


def closest_part(wanted: str, text: str) -> str:
    """The part of the text that has taken the place of `wanted`."""
    line = max(text.splitlines() or [""], key=lambda each: SequenceMatcher(None, wanted, each).ratio())
    area = text if "\n" in wanted.strip() else line
    equal = [each[1:] for each in _differences(wanted, area) if each[0] == "equal"]
    words = [each for each in equal if re.search(r"\w", wanted[each[0] : each[1]])]
    shared = (
        [each for each in equal if wanted[each[0] : each[1]].strip()] if words or len(wanted) < 20 else []
    )
    if not shared and len(text.splitlines()) > 1:
        raise CannotUpdate("nothing in the text is similar")
    # Where the old text began or ended with words that are gone, the new one runs on to the punctuation.
    if not shared:
        return area.strip()
    start, stop = shared[0][2], shared[-1][3]
    if shared[0][0] > 0:
        start -= len(re.split(r"[.:;!?]\s|\n", area[:start].rstrip(".:;!? "))[-1]) + _trailing(area[:start])
    if shared[-1][1] < len(wanted):
        rest = re.match(r"\W*(?:(?![.;!?](?:\s|$)).)*", area[stop:])
        stop += rest.end() if rest else 0
    return area[max(0, start) : stop]


def _trailing(text: str) -> int:
    return len(text) - len(text.rstrip(".:;!? "))


def _differences(old: str, new: str) -> list[tuple[str, int, int, int, int]]:
    """difflib's operations on words, with positions in characters."""
    words = [_WORD.findall(text) for text in (old, new)]
    if max(map(len, words)) > _MOST_WORDS:
        raise CannotUpdate("the text is too long to compare")
    a, b = ([0, *accumulate(map(len, each))] for each in words)
    operations = SequenceMatcher(None, words[0], words[1], autojunk=False).get_opcodes()
    return [(tag, a[i], a[j], b[k], b[m]) for tag, i, j, k, m in operations]


def _characters(literal: Written) -> list[_Character]:
    characters = []
    for found in _LITERAL.finditer(literal.file.text, *literal.file.span(literal.node)):
        if not found[2]:
            continue
        piece = _Piece(found.start(), found[1].lower(), found[2], "\n" in found[3])
        pattern = re.compile(("" if "r" in piece.prefix else _ESCAPE) + r"\r\n|.", re.DOTALL)
        for each in pattern.finditer(literal.file.text, *found.span(3)):
            is_escape = len(each[0]) > 1 and each[0][0] == "\\"
            value = ast.literal_eval(f'"""{each[0]} """')[:-1] if is_escape else each[0][-1]
            if value:
                characters.append(_Character(value, *each.span(), piece))
    return characters


def _margin(text: str) -> str:
    return str(min(re.findall(r"\n([ \t]*)\S", text), key=len, default=""))


def _spelled(text: str, piece: _Piece, margin: str) -> str:
    def spell(line: str) -> str:
        if "f" in piece.prefix:
            line = line.replace("{", "{{").replace("}", "}}")
        if "r" in piece.prefix:
            if piece.quote in line or not line.isprintable():
                raise CannotUpdate("a raw string cannot hold this")
            return line
        needs_no_escape = len(piece.quote) == 3 and piece.quote not in line
        return escaped(line, "\\" if needs_no_escape else piece.quote, as_ascii="b" in piece.prefix)

    if not piece.is_multiline:
        return spell(text)
    return re.sub(r"\n(?!\n)", f"\n{margin}", "\n".join(map(spell, text.split("\n"))))
