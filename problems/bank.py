"""Finding the families, and drawing a problem from its code."""

import pkgutil
import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache
from importlib import import_module

from problems.problem import Problem
from problems.setting import Family, Question, Redraw
from problems.setting.assembly import assemble
from solutions_engine.text import BadInput, T, listed
from solutions_engine.topics import TOPICS

MOST_REDRAWS = 20
OPENERS = (
    *("sd-and-se", "assumptions", "chi2-df", "t-construction"),
    *("fit-from-sums", "fit-from-data", "interpret-line", "fit-from-moments"),
    *("k-weights", "state-the-law", "covariances", "linear-combination"),
    *("anova-from-sums", "anova-blanks", "r-and-r2", "read-output"),
    *("slope-test", "slope-interval", "f-test", "correlation-test"),
    *("mean-interval", "prediction-interval", "which-interval"),
    *("residual-variance", "read-residual-plot", "studentize"),
    *("pure-error", "lack-of-fit-table"),
    *("linearise", "joint-coefficients"),
    *("origin-fit", "origin-anova"),
)
"""The families that others of their topic build on."""

_PACKAGE = import_module("problems.families")
_CODE = re.compile(r"([^:：]+)[:：]\s*([0-9]{1,18})")


@cache
def families() -> tuple[Family, ...]:
    """In teaching order: by topic, and in each the openers, then other calculations, then questions in words."""

    def place(family: Family) -> tuple[int, int, bool, bool]:
        rank = OPENERS.index(family.id) if family.id in OPENERS else len(OPENERS)
        in_words = family.id.startswith(("concept-", "short-"))
        return list(TOPICS).index(family.topic), rank, family.tier != "core", in_words

    return tuple(sorted(dict.fromkeys(_declared()), key=place))


def draw(code: str) -> Problem:
    """A code is `family:seed`, and gives the same problem on every machine."""
    match = _CODE.fullmatch(code.strip())
    if not match:
        reason = T(
            "“{code}”不是题号。题号由题型和一个整数组成，如 slope-test:7。",
            "'{code}' is not a problem's code. That is a family and a whole number, such as slope-test:7.",
        )
        raise BadInput(reason.fill(code=code[:60]))
    family, seed = _find(match[1].strip().lower()), int(match[2])
    code = f"{family.id}:{seed}"
    for attempt in range(1 + MOST_REDRAWS):
        question = Question(f"{attempt}/{code}", seed, family.topic, family.tier)
        try:
            family.set(question)
            return assemble(question, code, family.id)
        except Redraw:
            continue
    reason = T("{code} 抽不出合适的数据，请换一个题号。", "{code} gives no fair numbers. Try another seed.")
    raise BadInput(reason.fill(code=code))


@cache
def _modules() -> list[str]:
    return [module.name for module in pkgutil.walk_packages(_PACKAGE.__path__, f"{_PACKAGE.__name__}.")]


def _declared() -> Iterator[Family]:
    for module in _modules():
        yield from (each for each in vars(import_module(module)).values() if isinstance(each, Family))


@cache
def _find(id: str) -> Family:
    """Modules are loaded only as far as the one that holds it."""
    if family := next((family for family in _declared() if family.id == id), None):
        return family
    reason = T("没有名为“{id}”的题型。", "There is no family called '{id}'.").fill(id=id[:60])
    if close := get_close_matches(id[:60], [family.id for family in families()]):
        raise BadInput(reason + T("相近的有：{ids}。", "The nearest are {ids}.").fill(ids=listed(close)))
    raise BadInput(reason + T("用 regtutor list 可列出全部题型。", "`regtutor list` shows them all."))
