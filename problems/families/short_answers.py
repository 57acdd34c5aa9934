"""The families of short answers. Consecutive seeds run through all of a family's questions."""

from problems.concepts.entries import ShortAnswer
from problems.concepts.written import anova, basics, estimators, inference, least_squares, prediction, residuals
from problems.setting import Family, Question
from solutions_engine.text import T
from solutions_engine.topics import TOPICS

_MARKS_A_POINT = 2


def _short_answers(topic: str, questions: tuple[ShortAnswer, ...]) -> Family:
    def set_one(q: Question) -> None:
        asked = questions[q.seed % len(questions)]
        q.asks += asked.derivations
        marks, linked = _MARKS_A_POINT * len(asked.points), next(iter(asked.derivations), None)
        q.explain(asked.prompt, *asked.points, marks=marks, hints=[asked.hint], derivation=linked)

    title = T("简答题：{it}", "{it}: short answers").fill(it=TOPICS[topic])
    return Family(f"short-{topic}", topic, "core", title, set_one)


BASICS = _short_answers("basics", basics.QUESTIONS)
LEAST_SQUARES = _short_answers("least-squares", least_squares.QUESTIONS)
ESTIMATORS = _short_answers("estimators", estimators.QUESTIONS)
ANOVA = _short_answers("anova", anova.QUESTIONS)
INFERENCE = _short_answers("inference", inference.QUESTIONS)
PREDICTION = _short_answers("prediction", prediction.QUESTIONS)
RESIDUALS = _short_answers("residuals", residuals.QUESTIONS)
