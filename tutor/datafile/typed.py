"""The ways in which students type x and y by hand, which no CSV reader knows."""

import re
from collections.abc import Callable, Iterable
from itertools import islice, takewhile

from tutor.datafile.numerals import has_digit, holds_a_pair, is_number

Split = Callable[[str], list[str]]

_POINT = re.compile(r"\( *([^(),\s]+) *, *([^(),\s]+) *\)")
# As R, Python and MATLAB open a list: `c(`, `np.array([`, `[`.
_OPENING = r"(?:[A-Za-z.]{0,12}[\[({]{1,2}\s*)"
_LABELLED_LIST = re.compile(rf"([^\d,;:=\"][^\d\t,;:=]{{0,30}})(?:[:=]|<-)\s*{_OPENING}?([-+.]?\d.*)")
_BRACKETED_LIST = re.compile(rf"(?:=|<-) *{_OPENING}[-+.\d][-+.,\d\s]*[\])}}]")
_THOUSANDS_COMMA = re.compile(r"(?<=[0-9]),(?=[0-9]{3}(?![0-9]))")
_STARTS_WITH_A_NUMBER = re.compile(r"[-+.]?[0-9]")
_WORD = re.compile(r'"([^"]*)"|(\S+)')
_FIELD = re.compile(r' *"([^"]*)"|([^\t;,|]+)')
_WIDE_GAP = re.compile(r"\s{2,}|\t")


def with_plain_commas(line: str) -> str:
    """Where Chinese commas part the numbers, a plain one before three digits marks thousands."""
    if "，" not in line and "、" not in line:
        return line
    return _THOUSANDS_COMMA.sub("", line).replace("，", ",").replace("、", ",")


def with_lists_unbroken(text: str) -> str:
    """A list in brackets may run over several lines."""
    return _BRACKETED_LIST.sub(lambda match: " ".join(match[0].split()), text)


def points(lines: list[str]) -> list[tuple[str, str]]:
    """`(1, 2.1), (2, 3.9)`, if there are no other numbers."""
    if any(has_digit(_POINT.sub("", line)) for line in lines):
        return []
    return [point for point in _POINT.findall("".join(lines)) if any(map(has_digit, point))]


def unlabelled(lines: list[str]) -> tuple[dict[int, str], list[str]]:
    """The labels of `x: 1, 2, 3`, `y = [2, 4, 7]` and `y <- c(2, 4, 7)` by row number, and the lines without them."""
    labels, bare = {}, lines.copy()
    for row in islice((row for row, line in enumerate(lines) if line.strip()), 3):
        if match := _LABELLED_LIST.fullmatch(lines[row].strip()):
            labels[row + 1], bare[row] = match[1].strip(), match[2].rstrip("])};.' ") + "\n"
    return labels, bare


def by_spaces(sample: list[str]) -> Split | None:
    """How to split the lines, if spaces part their numbers better than punctuation does."""
    best = max((fields, _columns, _words), key=lambda split: _tidiness(map(split, sample)))
    return None if best is fields else best


def _tidiness(rows: Iterable[list[str]]) -> tuple[int, int, bool]:
    """The most rows with two numbers; then the fewest digits left outside numbers; then a header as wide as they."""
    table = list(rows)
    data = list(filter(holds_a_pair, table))
    untitled = (row for row in table if holds_a_pair(row) or _STARTS_WITH_A_NUMBER.match("".join(row)))
    spoilt = sum(has_digit(cell) and not is_number(cell) for row in untitled for cell in row)
    headers = {len(row) for row in table if not any(map(has_digit, row))}
    return len(data), -spoilt, any(len(row) in headers for row in data[:1])


def fields(line: str) -> list[str]:
    """Cells parted by any punctuation."""
    return [(quoted or bare).strip() for quoted, bare in _FIELD.findall(line) if quoted or bare.strip()]


def _columns(line: str) -> list[str]:
    """Cells parted by wide gaps, so that a heading or a number may hold a space."""
    return _WIDE_GAP.split(line.strip())


def _words(line: str) -> list[str]:
    """Cells parted by any space. The words before a row's numbers are one label."""
    words = [quoted or bare for quoted, bare in _WORD.findall(line)]
    label = list(takewhile(lambda word: not has_digit(word), words))
    return [" ".join(label), *words[len(label) :]] if 1 < len(label) <= len(words) - 2 else words


def parted(row: list[str]) -> list[str]:
    """A row added by hand may have spaces where the others have the separator."""
    if len(row) == 1 and all(map(is_number, row[0].split())):
        return row[0].split()
    return row
