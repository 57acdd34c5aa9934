"""Intervals at a new x: for the mean, for the average of m new observations, and which of them a question needs."""

from problems.families.shared.phrases import (
    SLOPE_F,
    UNBIASED_VARIANCE,
    ask_mean_interval,
    ask_point_estimate,
    ask_prediction_interval,
    ask_t,
)
from problems.setting import Question, Right, Wrong, family
from solutions_engine.text import T, math


def _estimate_at_a_new_point(q: Question) -> None:
    fit = q.pick(["ybar", "lxy", "lyy"], ["ybar", "b1", "sse"], ["b0", "b1", "sse"], ["b0", "b1", "s"])
    q.sample(n=range(6, 19), show=["xbar", "lxx", *fit])
    q.level(0.05, 0.05, 0.1)
    if "lxy" in fit:
        q.ask("b1", 1)
    ask_point_estimate(q, 2)
    if "s" not in fit:
        q.ask("mse", 2, UNBIASED_VARIANCE)


@family("mean-interval", T("均值的置信区间", "A confidence interval for the mean"), topic="prediction")
def mean_interval(q: Question) -> None:
    _estimate_at_a_new_point(q)
    q.ask("se_mean", 3, T("求 $yhat_h$ 的标准误。", "Find the standard error of $yhat_h$."))
    ask_mean_interval(q, 3)


@family("mean-of-m", T("m 个新观测均值的预测区间", "Predicting the mean of m observations"), topic="prediction")
def mean_of_m(q: Question) -> None:
    _estimate_at_a_new_point(q)
    count = q.pick(2, 3, 4, 5, 8, 10)
    q.give(m=count)
    prompt = T(
        "在该点再独立观测 {m} 次，用 $yhat_h$ 预测其平均值，求预测误差的标准误。",
        "The mean of {m} new observations there is predicted by $yhat_h$. Find the standard error of prediction.",
    )
    q.ask("se_predmean", 3, prompt.fill(m=math(f"m = {count}")))
    prompt = T("求这个平均值的 {level} 预测区间。", "Find a {level} prediction interval for that mean.")
    q.interval("predmean", 3, prompt.fill(level=q.confidence()))
    q.choice(
        T("当 $m$ 无限增大时，这个区间", "As $m$ grows without limit, this interval"),
        Right(
            T("趋于均值的置信区间", "tends to the confidence interval for the mean"),
            T("$1/m$ 趋于 0，只剩下估计回归直线的误差。", "$1/m$ vanishes, which leaves the error in the fitted line."),
        ),
        Wrong(
            T("缩成一点", "shrinks to a point"),
            T(
                "$Var(yhat_h)$ 不随 $m$ 变化，只有增大 $n$ 才能使它减小。",
                "$Var(yhat_h)$ falls with $n$, not with $m$.",
            ),
            "all-over-m",
        ),
        Wrong(
            T("趋于个别值的预测区间", "tends to the prediction interval for one observation"),
            T("那是 $m = 1$ 的情形。", "That is the case $m = 1$."),
            "m-forgotten",
        ),
        Wrong(
            T("越来越宽", "grows ever wider"), T("观测越多，平均值越稳定。", "A mean of more observations varies less.")
        ),
        id="limit",
        hints=[T("看方差中哪一项含 $m$。", "See which term of the variance holds $m$.")],
        derivation="var-pred-mean",
    )


_INTERVALS = {
    "mean": T("均值的置信区间", "A confidence interval for the mean"),
    "pred": T("个别值的预测区间", "A prediction interval for one observation"),
    "predmean": T("若干个新观测之均值的预测区间", "A prediction interval for the mean of several"),
    "b1": T("斜率的置信区间", "A confidence interval for the slope"),
}
_SUITS = {
    "mean": T("它估计的是固定的参数 $beta0 + beta1 xh$。", "That is for the fixed parameter $beta0 + beta1 xh$."),
    "pred": T("它针对一个新的观测值，含该值自身的随机误差。", "That is for one new value, with its own random error."),
    "predmean": T("它针对有限个新观测的平均值。", "That is for the average of a finite number of new values."),
    "b1": T("它针对 $x$ 每增加一个单位时均值的变化。", "That is for the change in the mean for each unit of $x$."),
}
_NEEDS = {
    "mean": T("现要估计 {at} 时{y}的长期平均水平。", "We want the long-run average {y} at {at}."),
    "pred": T(
        "下一次观测将在 {at} 处进行，现要给出届时{y}的范围。",
        "The next observation will be at {at}, and we want a range for its {y}.",
    ),
    "predmean": T(
        "将在 {at} 处再观测 4 次，现要给出这 4 次{y}的平均值的范围。",
        "Four more observations will be made at {at}, and we want a range for their average {y}.",
    ),
}


@family("which-interval", T("该用哪一种区间", "Which interval?"), topic="prediction")
def which_interval(q: Question) -> None:
    q.sample(n=range(7, 19), show=["xbar", "lxx", "b0", "b1", q.pick("mse", "s")])
    q.level(0.05, 0.05, 0.1)
    wanted = q.one_of(list(_NEEDS))
    q.say(_NEEDS[wanted].fill(at=math(f"xh = {q.new_x()}"), y=q.story.y.name))
    if wanted == "predmean":
        q.give(m=4)
    q.choice(
        T("应当使用", "Which interval is needed?"),
        *((Right if stem == wanted else Wrong)(title, _SUITS[stem]) for stem, title in _INTERVALS.items()),
        id="kind",
        hints=[T("要推断的量是固定的参数，还是随机变量？", "Is the target a fixed parameter, or a random variable?")],
    )
    q.ask("yhat_h", 2, T("求该区间的中点。", "Find its centre."), id="yhat")
    q.interval(wanted, 5, T("求该区间（置信水平 {level}）。", "Find it, at {level}.").fill(level=q.confidence()))


@family("full-question", T("综合题：拟合、检验与预测", "A full question: fit, test and predict"), topic="prediction")
def full_question(q: Question) -> None:
    q.sample(n=range(6, 13), show=["xbar", "ybar", "lxx", "lxy", "lyy"], strength="mixed")
    q.level(0.05, 0.05, 0.01)
    q.line(marks=4)
    q.ask("ssr", 2)
    q.ask("mse", 2, UNBIASED_VARIANCE)
    q.ask("r2", 2)
    if q.coin():
        q.ask("F", 2, SLOPE_F)
        q.decide("F", "F_crit", marks=2, side="upper")
    else:
        ask_t(q, "t_b1", 2, "beta1")
        q.decide("t_b1", "t_crit", marks=2)
    ask_point_estimate(q, 2)
    q.pick(ask_mean_interval, ask_prediction_interval)(q, 4)
