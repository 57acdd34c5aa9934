"""Predicting one new observation."""

from problems.families.shared.phrases import UNBIASED_VARIANCE, ask_point_estimate, ask_prediction_interval
from problems.setting import Question, family
from solutions_engine.text import T


@family("prediction-interval", T("个别值的预测区间", "A prediction interval"), topic="prediction")
def prediction_interval(q: Question) -> None:
    fit = q.pick(["ybar", "lxy", "lyy"], ["ybar", "lxy", "sse"], ["b0", "b1", "sse"])
    q.sample(n=range(6, 17), show=["xbar", "lxx", *fit])
    q.level(0.05, 0.05, 0.1)
    if "lxy" in fit:
        q.line(marks=3)
    ask_point_estimate(q, 2)
    q.ask("mse", 2, UNBIASED_VARIANCE)
    ask_prediction_interval(q, 5)
