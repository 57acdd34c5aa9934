"""Drills made from the derivation library itself: prove it all, fill the gap, find the false line."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from problems.setting import Question, Right, Wrong, family
from problems.setting.wording import in_turn
from solutions_engine.derivations import Derivation, library
from solutions_engine.derivations.pages import premises, reason, result
from solutions_engine.document import Display
from solutions_engine.language import source
from solutions_engine.text import T, listed, math

if TYPE_CHECKING:
    from solutions_engine.study.exercises import Gap, Spoiled

VARIANTS = 10
_HEADLINE_ODDS = 3


def code_for(derivation: str, family: str = "proof", variant: int = 0) -> str:
    """The first seeds run through the library, `VARIANTS` times. Later ones draw from its core at random.

    A derivation too short for a gap or a false line gives way to the next.
    """
    return f"{family}:{list(library()).index(derivation) + len(library()) * (variant % VARIANTS)}"


def _candidates(q: Question) -> Iterator[Derivation]:
    """Each in turn becomes the question's subject, until the family takes one."""
    derivations = list(library().values())
    if q.seed < VARIANTS * len(derivations):
        start = q.seed % len(derivations)
        derivations = derivations[start:] + derivations[:start]
    else:
        core = [each for each in derivations if each.tier == "core"]
        derivations = q.shuffled(core + [each for each in core if each.headline] * (_HEADLINE_ODDS - 1))
    for derivation in derivations:
        q.topic, q.tier, q.model = derivation.topic, derivation.tier, derivation.model
        yield derivation


@family("proof", T("证明题", "Prove it all"), topic="estimators")
def proof(q: Question) -> None:
    derivation = next(_candidates(q))
    q.say(premises(derivation))
    q.proof(derivation.id)


@family("proof-gap", T("证明填空", "Fill the gap in a proof"), topic="estimators")
def proof_gap(q: Question) -> None:
    from solutions_engine.study.exercises import gaps

    derivation, gap = next((each, gap) for each in _candidates(q) for gap in gaps(each, q.shuffled))
    q.say(premises(derivation) + _excerpt(derivation), *_with_blank(gap))
    q.shows += [derivation.id, *(step.uses for step in gap.chain if step.uses)]
    q.formula(
        None,
        source(gap.hidden),
        3,
        _what_to_write(gap),
        id="gap",
        hints=[T("这一步的依据：{reason}。", "The reason for this step: {reason}.").fill(reason=reason(gap.step))],
        terms=gap.terms,
        constants=derivation.constants,
        solution=tuple(Display(step.line, reason(step)) for step in gap.chain),
        derivation=derivation.id,
    )


def _excerpt(derivation: Derivation) -> T:
    text = T("下面几步摘自“{title}”的证明。", "These steps come from the proof of '{title}'.")
    return text.fill(title=derivation.title)


def _what_to_write(gap: "Gap") -> T:
    prompt = T("写出 $A$ 处的式子，用 {names} 表示。", "Write the formula $A$, in terms of {names}.")
    prompt = prompt.fill(names=in_turn([*map(math, gap.names)]))
    moments = listed(sorted(gap.moments), en=" and ")
    return prompt + T("可以使用记号 {all}。", "You may use {all}.").fill(all=moments) if gap.moments else prompt


def _with_blank(gap: "Gap") -> Iterator[Display]:
    for step in gap.chain:
        yield Display(gap.blanked("A"), T("待填", "the gap")) if step is gap.step else Display(step.line, reason(step))


@family("proof-error", T("证明改错", "Find the false line"), topic="estimators")
def proof_error(q: Question) -> None:
    from solutions_engine.study.exercises import spoiled

    derivation, found = next((each, found) for each in _candidates(q) for found in spoiled(each, q.shuffled))
    q.say(premises(derivation), T("一位同学要证明：", "A student sets out to prove:") + result(derivation))
    q.shows += [derivation.id, *derivation.uses]
    q.choice(
        T("最先出错的是哪一行？", "Which is the first false line?"),
        *_options(found),
        marks=3,
        id="line",
        hints=[T("逐行说出每一步的依据。留意这一类错误：", "Name each step's reason. Look for this:") + found.why],
        solution=tuple(Display(step.line, reason(step)) for step in found.steps),
        derivation=derivation.id,
        shuffle=False,
    )


def _options(found: "Spoiled") -> Iterator[Right | Wrong]:
    for at, (line, step) in enumerate(zip(found.lines, found.steps, strict=True)):
        if at == found.at:
            yield Right(line, found.why + T("右边应为 {side}。", "It should end in {side}.").fill(side=found.true_side))
        elif at < found.at:
            yield Wrong(line, T("这一行成立（{reason}）。", "That line holds ({reason}).").fill(reason=reason(step)))
        else:
            yield Wrong(line, T("在这一行之前已经出错了。", "The proof has gone wrong before that line."))
