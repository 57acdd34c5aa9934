"""The student's own results for an exercise, typed as NAME=ANSWER, and their verdicts."""

from collections.abc import Iterable, Mapping

from problems.marking.findings import WRONG, Finding
from problems.mine import judge
from solutions_engine.document import Block, Document, Heading
from solutions_engine.formulas import SOLVE_NAMES, intervals
from solutions_engine.formulas.solving.solution import Solution
from solutions_engine.text import BadInput, Notation, T
from tutor.datafile.figures import name_and_text, quantity_named
from tutor.datafile.numerals import shortened

# By the name as typed: the answer, and what was found.
Judged = Mapping[str, tuple[str, Finding]]


def judged(solution: Solution, pairs: Iterable[str], notation: Notation) -> Judged:
    found, data = solution.points[0] if solution.points else solution.found, solution.exercise.data
    typed: dict[str, str] = {}
    answers: dict[str, str] = {}
    for name, text in map(name_and_text, pairs):
        key = name if name in intervals(found.model) else quantity_named(name, found.model, notation)
        if (known := SOLVE_NAMES.get(key, key)) in answers:
            reason = T(
                "{name} 有两个答案。区间可用 {name}_lo 和 {name}_hi 给出。",
                "There are two answers for {name}. An interval can be given as {name}_lo and {name}_hi.",
            )
            raise BadInput(reason.fill(name=known))
        typed[known], answers[known] = name, text
    findings = judge(found, answers, (data.x.floats(), data.y.floats()) if data else None)
    return {typed[known]: (answers[known], finding) for known, finding in findings.items()}


def verdicts(results: Judged) -> Document:
    lines: list[Block] = [Heading(T("你的结果", "Your results"))]
    for name, (text, finding) in results.items():
        said = WRONG.feedback + finding.feedback if finding.mistake and not finding.share else finding.feedback
        lines.append(
            T("{name} = {text}：{said}", "{name} = {text}: {said}").fill(name=name, text=shortened(text), said=said)
        )
    return tuple(lines)
