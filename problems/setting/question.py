"""The last layer of a question: choices, formulas, proofs and written answers."""

from collections.abc import Sequence

from msgspec import Struct

from problems.keys import ChoiceKey, FormulaKey, PointsKey, ProofKey, Slip
from problems.problem import LETTERS, Kind, Part, Tier
from problems.setting.calculations import Calculations
from problems.setting.figures import Mistakes
from solutions_engine.document import Display, Document, Link
from solutions_engine.language import read_source
from solutions_engine.language.tree import LAWS, Call, names, walk
from solutions_engine.text import T, listed, math

# What is fixed before any y is seen: the usual terms of an answer.
_FIXED = (
    *("beta0", "beta1", "sigma", "mu", "n", "m", "x_i", "xbar", "lxx", "sum_x", "sum_xx", "xh"),
    *("w_i", "sum_wxx", "c", "n_j", "mu_j"),
)


class Right(Struct, frozen=True):
    """An option, and why it is right. A string is a formula."""

    text: T | str
    why: T


class Wrong(Struct, frozen=True):
    """An option, why it is wrong, and the id of the mistake that it is."""

    text: T | str
    why: T
    mistake: str | None = None


class Question(Calculations):
    """`shows` lists the derivations whose results the paper prints, and `asks` those that are its answers."""

    def __init__(self, code: str, seed: int, topic: str, tier: Tier) -> None:
        super().__init__(code)
        self.seed, self.topic, self.tier = seed, topic, tier
        self.shows: list[str] = []
        self.asks: list[str] = []
        self.wants_usual_terms = False

    def choice(
        self,
        prompt: T,
        *options: Right | Wrong,
        marks: int = 2,
        id: str = "choice",
        hints: Sequence[T] = (),
        solution: Document = (),
        derivation: str | None = None,
        shuffle: bool = True,
    ) -> None:
        """Shuffled, the right option stands among three of the wrong ones. `solution` comes before the reasons."""
        (right,) = (option for option in options if isinstance(option, Right))
        offered: list[Right | Wrong] = list(options)
        if shuffle:
            offered = self.shuffled([right, *self.some((option for option in options if option is not right), 3)])
        at = offered.index(right)
        mistakes = tuple(option.mistake if isinstance(option, Wrong) else None for option in offered)
        key = ChoiceKey(at, tuple(option.why for option in offered), mistakes)
        texts = tuple(math(option.text) if isinstance(option.text, str) else option.text for option in offered)
        reasons = [
            T("{letter} 错：{why}", "Not {letter}. {why}").fill(letter=letter, why=option.why)
            for letter, option in zip(LETTERS, offered, strict=False)
            if option is not right
        ]
        verdict = T("选 {letter}。", "The answer is {letter}.").fill(letter=LETTERS[at]) + right.why
        ladder = (*hints, *reasons[: min(2, len(reasons) - 1)]) or (_ELIMINATE,)
        solution = (*solution, verdict, *reasons, *self._rests_on(derivation))
        self.parts.append(Part(id, "choice", marks, prompt, key, LETTERS[at], ladder, solution, texts))

    def formula(
        self,
        subject: str | None,
        answer: str,
        marks: int,
        prompt: T | None = None,
        *,
        id: str,
        hints: Sequence[T],
        terms: Sequence[str] | None = None,
        constants: Sequence[str] = (),
        mistakes: Mistakes | None = None,
        solution: Document = (),
        derivation: str | None = None,
    ) -> None:
        """A formula for the `subject` or, if the answer is a law, its distribution.

        The answer's own names are allowed, with `terms` or else the parameters and all that the x fix.
        """
        tree = read_source(answer)
        is_law = any(isinstance(node, Call) and node.function in LAWS for node in walk(tree))
        own = [name.key for name in names(tree)]
        if prompt is None:
            prompt = (
                T("写出 {it} 的分布。", "State the distribution of {it}.") if is_law else T("求 {it}。", "Find {it}.")
            )
            prompt = prompt.fill(it=math(subject or ""))
            if terms:
                prompt += T("（用 {terms} 表示）", "Use {terms}.").fill(terms=listed(map(math, terms)))
        self.wants_usual_terms |= terms is None and bool(own)
        allowed = tuple(dict.fromkeys([*own, *(_FIXED if terms is None and own else terms or ())]))
        slips = tuple(Slip(slip, text, self.whys.get(slip)) for slip, text in self.wrong_routes(mistakes).items())
        key = FormulaKey(answer, allowed, subject, self.model, tuple(constants), slips)
        result = Display(f"{subject} {'~' if is_law else '='} {answer}" if subject else answer)
        kind: Kind = "distribution" if is_law else "formula"
        solution = (*(solution or [result]), *self._rests_on(derivation))
        self.parts.append(Part(id, kind, marks, prompt, key, answer, tuple(hints), solution))

    def proof(self, derivation: str, marks: int | None = None, prompt: T | None = None, *, id: str = "proof") -> None:
        """Prove a result of the library, typed or on paper. One that is argued in words is marked by the student."""
        from solutions_engine.derivations import find, pages

        found = find(derivation)
        points, solution = pages.points(found), (*pages.proofs(found), *self._rests_on(derivation))
        asked = T("证明：{it}。", "Prove that {it}.") if found.claims else T("证明：{it}", "Prove: {it}")
        prompt = prompt or asked.fill(it=pages.result(found))
        kind: Kind = "proof" if found.claims else "explain"
        # The proof editor offers each next step itself, so a typed proof needs only the idea.
        answer, ladder = (found.shown_routes[0].proof, ()) if found.claims else ("", points)
        self.shows.append(derivation)
        key, hints = ProofKey(derivation), (pages.idea(found), *ladder)
        self.parts.append(Part(id, kind, marks or found.marks, prompt, key, answer, hints, solution, points=points))

    def explain(
        self,
        prompt: T,
        *points: T,
        marks: int,
        id: str = "explain",
        hints: Sequence[T] = (),
        derivation: str | None = None,
    ) -> None:
        """A written answer, which the student ticks against the model's points."""
        count = T("完整的回答有 {count} 个要点。", "A full answer makes {count} points.").fill(count=len(points))
        first = T("第一点：", "The first:") + points[0]
        numbered = [T("（{at}）", "({at})").fill(at=at) + point for at, point in enumerate(points, 1)]
        solution = (*numbered, *self._rests_on(derivation))
        ladder = (*hints, count, first)
        self.parts.append(Part(id, "explain", marks, prompt, PointsKey(), "", ladder, solution, points=points))

    def _rests_on(self, derivation: str | None) -> Document:
        self.asks += filter(None, [derivation])
        return (Link(derivation),) if derivation else ()


_ELIMINATE = T("逐项对照定义，排除不成立的选项。", "Hold each option against the definition, and rule out what fails.")
