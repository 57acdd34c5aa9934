"""Predicting one new observation."""

from problems.setting import Question, family
from solutions_engine.text import T, math


@family("prediction-interval", T("个别值的预测区间", "A prediction interval"), topic="prediction")
def prediction_interval(q: Question) -> None:
    fit = q.pick(["ybar", "lxy", "lyy"], ["ybar", "lxy", "sse"], ["b0", "b1", "sse"])
    q.sample(n=range(6, 17), show=["xbar", "lxx", *fit])
    q.level(0.05, 0.05, 0.1)
    if "lxy" in fit:
        q.line(marks=3)
    point = T("当 {at} 时，求{y}的点预测值。", "Predict the {y} at {at}.")
    q.ask("yhat_h", 2, point.fill(at=math(f"xh = {q.new_x()}"), y=q.story.y.name), id="yhat")
    q.ask("mse", 2, T("求 $σ²$ 的无偏估计。", "Find the unbiased estimate of $σ²$."))
    prompt = T("求此时{y}的 {level} 预测区间。", "Find a {level} prediction interval for the {y} there.")
    q.interval("pred", 5, prompt.fill(y=q.story.y.name, level=q.confidence()))
