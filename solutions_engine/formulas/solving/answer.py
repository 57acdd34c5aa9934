"""The model answer to an exercise, part by part."""

from collections.abc import Callable, Collection

from solutions_engine.document import Document
from solutions_engine.formulas.solving import core, extended, plots
from solutions_engine.formulas.solving.script import Blocks, Script
from solutions_engine.formulas.solving.solution import Solution
from solutions_engine.text import BadInput, T

PARTS: dict[str, Callable[[Script], Blocks]] = {
    "least-squares": core.line,
    "basics": core.basics,
    "anova": core.anova,
    "inference": core.inference,
    "prediction": core.prediction,
    "estimators": core.estimators,
    "residuals": extended.residuals,
    "lack-of-fit": extended.lack_of_fit,
    "transformations": extended.box_cox,
    "simultaneous": extended.simultaneous,
    "plots": plots.pictures,
}
CORE = ("least-squares", "anova", "inference", "prediction")


def topics_shown(asked: Collection[str]) -> set[str]:
    """The core and whatever else was asked for by name."""
    for topic in asked:
        if topic not in (*PARTS, "origin", "all"):
            reason = T("没有“{topic}”这一部分。可选：{topics}。", "There is no topic “{topic}”. Choose from {topics}.")
            raise BadInput(reason.fill(topic=topic, topics=", ".join([*PARTS, "all"])))
    return set(PARTS) if "all" in asked else {*CORE, *asked}


def model_answer(solution: Solution, topics: Collection[str] = CORE) -> dict[str, Document]:
    """The part for each topic, in the syllabus's order. A later part does not repeat an earlier one's working."""
    script = Script(solution)
    return {topic: tuple(write(script)) for topic, write in PARTS.items() if topic in topics}
