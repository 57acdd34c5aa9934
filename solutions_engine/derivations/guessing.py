"""A line with its last side hidden, for the student to supply."""

import re

from solutions_engine.checking import Scope
from solutions_engine.derivations.derivation import Derivation, Step
from solutions_engine.derivations.pages import reason
from solutions_engine.language import read_source
from solutions_engine.proofs import JudgedLine, judge_lines, mark_proof
from solutions_engine.text import Notation, T, both


def sides(line: str) -> list[str]:
    return [side.strip() for side in re.split("[=~]", line) if side.strip()]


def with_gap(line: str, gap: str) -> T:
    """The line with `gap` in place of its last side."""
    *written, _ = sides(line)
    signs = re.findall("[=~]", line)
    parts = [""] * line.startswith("=") + [f"${side}$" for side in written]
    return both(" ".join(f"{part} {sign}" for part, sign in zip(parts, signs, strict=True)).lstrip() + f" {gap}")


def cue(step: Step) -> T:
    text = T("写出下一行：{line}（{reason}）", "Write the next line: {line}  ({reason})")
    return text.fill(line=with_gap(step.line, "?"), reason=reason(step))


def attempt(text: str, above: list[Step], step: Step, scope: Scope) -> JudgedLine:
    """The text, judged in place of the step's last side."""
    sign, ending = re.findall("[=~]", step.line)[-1], re.split("[~～]", text)[-1].strip().lstrip("=＝")
    return judge_lines(f"{_shown(above, step)[-1]} {sign} {ending}", scope)[0]


def objection(line: JudgedLine, above: list[Step], step: Step) -> T | None:
    """Why an attempt will not do. Any true way on will, but not a copy of what is shown."""
    if line.verdict != "ok":
        return line.remark or T("这一步不成立。", "That does not hold.")
    if line.links[-1].right in map(read_source, _shown(above, step)):
        return T("这只是照抄，请按依据再变形一步。", "That only repeats what is there. Use the reason to go a step on.")
    return None


def _shown(above: list[Step], step: Step) -> list[str]:
    """The sides of the step's chain that come before the hidden one."""
    earlier = [*_shown(above[:-1], above[-1]), sides(above[-1].line)[-1]] if step.line.startswith("=") else []
    return earlier + sides(step.line)[:-1]


def hint(derivation: Derivation, text: str, notation: Notation, in_full: bool) -> T:
    """What to write after the proof so far: the reason for the next line, or `in_full` the line too."""
    step = mark_proof(derivation, text, notation).hint
    if step is None:
        return T("已经写完了，可以提交。", "Nothing is left to write. Hand it in.")
    if in_full:
        line = with_gap(step.line, f"${sides(step.line)[-1]}$")
        return T("下一步：{line}（{reason}）", "Next: {line}  ({reason})").fill(line=line, reason=reason(step))
    return cue(step) + T("再按 F2 看这一行。", "F2 again shows it.")
