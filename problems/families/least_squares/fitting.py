"""Fitting a line by least squares."""

from problems.setting import Question, family
from solutions_engine.text import T, math


@family("fit-from-data", T("由原始数据求回归方程", "Fit a line to raw data"), topic="least-squares")
def fit_from_data(q: Question) -> None:
    q.sample(n=range(5, 8), show=["data"])
    q.ask("lxx", marks=2)
    q.ask("lxy", marks=2)
    q.line(marks=4)
    q.pick(_estimate, _residual)(q)


@family("fit-from-sums", T("由汇总数据求回归方程", "Fit a line from sums"), topic="least-squares")
def fit_from_sums(q: Question) -> None:
    totals = q.pick(["sum_x", "sum_y"], ["xbar", "ybar"])
    q.sample(n=(8, 10, 12, 15, 20), show=[*totals, "sum_xx", "sum_xy"])
    q.ask("lxx", marks=2)
    q.ask("lxy", marks=2)
    q.ask("b1", marks=2)
    q.ask("b0", marks=2)
    _estimate(q)


def _estimate(q: Question) -> None:
    prompt = T("当 {at} 时，估计{y}的平均值。", "Estimate the mean {y} at {at}.")
    q.ask("yhat_h", 2, prompt.fill(at=math(f"x = {q.new_x()}"), y=q.story.y.name), id="yhat")


def _residual(q: Question) -> None:
    row = q.whole(0, len(q.x) - 1)
    q.give(x_i=q.x[row], y_i=q.y[row])
    prompt = T("求观测点 {point} 的残差。", "Find the residual of the observation {point}.")
    q.require(q.value("e_i"))
    q.ask("e_i", 2, prompt.fill(point=math(f"({q.x[row]}, {q.y[row]})")), id="residual")
