"""A problem as the student reads it, so that a test can work it afresh from the page alone."""

import os
import re

import problems
from problems.problem import LETTERS
from solutions_engine.document import Table
from solutions_engine.rendering.inline import say
from solutions_engine.text import Style, T

SEEDS = range(int(os.environ.get("SEEDS", "8")))
NUMBER = r"-?\d+(?:\.\d+)?"


class Printed:
    """The statement's `prose` and `tables` in ASCII, and by part the `prompts` and the `key`: a value or an option."""

    def __init__(self, code):
        self.problem = problem = problems.draw(code)
        self.prose = " ".join(plain(block) for block in problem.statement if isinstance(block, T))
        tables = (block for block in problem.statement if isinstance(block, Table))
        self.tables = [[[*map(plain, row)] for row in table.rows] for table in tables]
        self.prompts = {part.id: plain(part.prompt) for part in problem.parts}
        self.key = {
            part.id: plain(part.options[LETTERS.index(part.answer)]) if part.options else part.value
            for part in problem.parts
        }


def printed(family):
    return [Printed(f"{family}:{seed}") for seed in SEEDS]


def plain(text):
    return say(text, Style(ascii=True))


def numbers(*texts):
    return [float(number) for text in texts for number in re.findall(NUMBER, text)]


def after(lead, text):
    """The first number that follows the pattern."""
    return float(re.search(rf"{lead}({NUMBER})", text)[1])
