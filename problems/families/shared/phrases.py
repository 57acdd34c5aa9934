"""Prompts and parts that several families share."""

from problems.setting import Question
from solutions_engine.text import T, math

UNBIASED_VARIANCE = T("求 $σ²$ 的无偏估计。", "Find the unbiased estimate of $σ²$.")
RAW_SUMS = ("sum_x", "sum_y", "sum_xx", "sum_xy", "sum_yy")
SLOPE_F = T("检验 $H0: beta1 = 0$，求 $F$ 统计量。", "Find $F$ for testing $H0: beta1 = 0$.")


def ask_t(q: Question, name: str, marks: int, parameter: str, value: str = "0", sign: str = "≠") -> None:
    prompt = T("检验 {null}，{other}，求 $t$ 统计量。", "Find $t$ for testing {null} against {other}.")
    null, other = math(f"H0: {parameter} = {value}"), math(f"H1: {parameter} {sign} {value}")
    q.ask(name, marks, prompt.fill(null=null, other=other), id="t")


def ask_point_estimate(q: Question, marks: int) -> None:
    """Also chooses and gives the new x."""
    prompt = T("当 {at} 时，求{y}的点估计值 $yhat_h$。", "Estimate the {y} at {at}: find $yhat_h$.")
    q.ask("yhat_h", marks, prompt.fill(at=math(f"xh = {q.new_x()}"), y=q.story.y.name), id="yhat")


def ask_mean_interval(q: Question, marks: int) -> None:
    prompt = T("求此时{y}均值的 {level} 置信区间。", "Find a {level} confidence interval for the mean {y} there.")
    q.interval("mean", marks, prompt.fill(y=q.story.y.name, level=q.confidence()))


def ask_prediction_interval(q: Question, marks: int) -> None:
    prompt = T("求此时{y}个别值的 {level} 预测区间。", "Find a {level} prediction interval for one new {y} there.")
    q.interval("pred", marks, prompt.fill(y=q.story.y.name, level=q.confidence()))
