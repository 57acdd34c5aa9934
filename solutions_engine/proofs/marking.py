"""Marks for a proof: some for the result, and the rest for the key steps of any one route."""

from math import floor
from typing import Any

from msgspec import Struct

from solutions_engine.checking import Scope
from solutions_engine.derivations.derivation import Argument, Derivation, Route, Step
from solutions_engine.proofs.claims import is_reached, parsed
from solutions_engine.proofs.lines import JudgedLine, judge_lines
from solutions_engine.proofs.method import Working
from solutions_engine.rendering.inline import say
from solutions_engine.text import Notation, Style, T

_RESULT_SHARE = 0.4
_ENGLISH = Style()


class MarkedProof(Struct, frozen=True):
    """`found` and `missing` are the key steps of the nearest route. `hint` is the step to write next.

    `self_marks` are those that the checker cannot award and the student may, against the missing key steps.
    """

    marks: float
    out_of: int
    lines: tuple[JudgedLine, ...]
    has_result: bool
    found: tuple[Step | Argument, ...]
    missing: tuple[Step | Argument, ...]
    hint: Step | None
    self_marks: float
    feedback: T

    def to_dict(self, style: Style = _ENGLISH) -> dict[str, Any]:
        lines = [
            {"text": line.text, "verdict": line.verdict, "remark": line.remark and say(line.remark, style)}
            for line in self.lines
        ]
        scores = {"marks": self.marks, "out_of": self.out_of, "self_marks": self.self_marks}
        return scores | {"lines": lines, "feedback": say(self.feedback, style)}


def scope_of(derivation: Derivation, notation: Notation = "kutner") -> Scope:
    return Scope(derivation.model, notation, derivation.constants)


def mark_proof(derivation: Derivation, text: str, notation: Notation = "kutner") -> MarkedProof:
    lines = judge_lines(text, scope_of(derivation, notation))
    scope = lines[-1].scope if lines else scope_of(derivation, notation)
    links = [link for line in lines for link in line.links]
    claims = [parsed(claim) for claim in derivation.claims]
    false_lines = [line for line in lines if line.verdict == "wrong"]
    working = Working(links, claims, scope, is_sound=not false_lines)
    found, missing = max((_key_steps(route, working) for route in derivation.routes), key=_share)
    reached = [is_reached(claim, links, scope) for claim in claims]
    has_result = bool(reached) and all(reached)

    out_of = derivation.marks
    most = max(out_of - len(false_lines), 0)
    if claims:
        is_jump = bool(missing) and working.is_a_jump()
        for_result = max(1, round(_RESULT_SHARE * out_of))
        earned = for_result * sum(reached) / len(reached) + (out_of - for_result) * _share((found, missing))
        marks = _in_halves(min(earned, most, out_of / 2 if is_jump else out_of))
        self_marks = out_of - marks if has_result and not false_lines and not is_jump else 0
        feedback = _feedback(false_lines, has_result, is_jump, bool(missing))
    else:
        marks, self_marks = 0, most
        found, missing = (), tuple(derivation.routes[0].key_steps)
        feedback = _feedback(false_lines, True, False, True) if false_lines else _BY_ARGUMENT
    hint = None if marks == out_of else _next_step(derivation, working)
    return MarkedProof(marks, out_of, tuple(lines), has_result, found, missing, hint, self_marks, feedback)


KeySteps = tuple[tuple[Step | Argument, ...], tuple[Step | Argument, ...]]


def _key_steps(route: Route, working: Working) -> KeySteps:
    found = tuple(step for step in route.key_steps if isinstance(step, Step) and working.shows(step))
    return found, tuple(step for step in route.key_steps if step not in found)


def _share(steps: KeySteps) -> float:
    found, missing = steps
    return len(found) / (len(found) + len(missing))


def _in_halves(marks: float) -> float:
    halves = floor(2 * marks + 1e-9)
    return halves / 2 if halves % 2 else halves // 2


def _next_step(derivation: Derivation, working: Working) -> Step | None:
    """On the route that the student has followed furthest, the first line that they have not written."""
    written = [[(step, working.has_written(step)) for step in route.lines] for route in derivation.shown_routes]
    # Every route ends in the result, which therefore says nothing of how far the student has come.
    steps = max(written, key=lambda route: sum(is_there for _, is_there in route[:-1]))
    skipped_keys = [step for step, is_there in steps if step.key and not is_there and not working.shows(step)]
    furthest = max((at for at, (_, is_there) in enumerate(steps[:-1]) if is_there), default=-1)
    ahead = [step for step, is_there in steps[furthest + 1 :] if not is_there]
    return next(iter(ahead + skipped_keys), None)


_BY_ARGUMENT = T(
    "这个结论靠文字论证，请对照要点自评。", "This result rests on an argument in words: mark it against the key steps."
)


def _feedback(false_lines: list[JudgedLine], has_result: bool, is_jump: bool, lacks_steps: bool) -> T:
    if false_lines:
        first = false_lines[0]
        where = T("第 {row} 行不成立。", "Line {row} is false.").fill(row=first.row + 1)
        return where + first.remark if first.remark else where
    if not has_result:
        return T("还没有推到要证的结论。", "The proof has not reached the result.")
    if is_jump:
        return T("结论正确，但缺少推导过程。", "The result is right, but the working that leads to it is missing.")
    if lacks_steps:
        return T(
            "没有发现错误，结论也对，但未认出全部关键步骤，请对照要点自评。",
            "No line is false and the result is right, but not every key step was recognised: mark those yourself.",
        )
    return T("证明完整、正确。", "The proof is complete and correct.")
