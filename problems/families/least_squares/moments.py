"""Fitting a line from means, spreads and the correlation."""

from problems.families.shared.written_out import short
from problems.setting import Question, family
from solutions_engine.formulas.formula import CORRELATION, NOT_NEGATIVE
from solutions_engine.text import T, math


@family(
    "fit-from-moments",
    T("由均值、标准差和相关系数求回归方程", "Fit a line from means, SDs and r"),
    topic="least-squares",
)
def fit_from_moments(q: Question) -> None:
    q.sample(n=(10, 12, 15, 16, 20, 25))
    sd_x, sd_y = short(q.value("sd_x")), short(q.value("sd_y"))
    r = q.tidy(0.6, 0.95, 0.05) * (1 if q.value("b1") > 0 else -1)
    q.require(sd_x != sd_y)
    q.pick(_from_deviations, _from_variances, _from_covariance)(q, sd_x, sd_y, r)
    q.ask("b1", marks=3)
    q.ask("b0", marks=2)
    prompt = T("当 {at} 时，估计{y}的平均值。", "Estimate the mean {y} at {at}.")
    q.ask("yhat_h", 2, prompt.fill(at=math(f"x = {q.new_x()}"), y=q.story.y.name), id="yhat")
    q.pick(_share_explained, _towards_the_mean)(q)


def _from_deviations(q: Question, sd_x: float, sd_y: float, r: float) -> None:
    q.show(xbar=q.value("xbar"), ybar=q.value("ybar"), sd_x=sd_x, sd_y=sd_y, r=r)


def _from_variances(q: Question, sd_x: float, sd_y: float, r: float) -> None:
    _name_variances(q)
    unrooted = T(
        "公式里是标准差之比，方差要先开平方。", "The formula takes the ratio of SDs: root the variances first."
    )
    q.define(
        "b1",
        q.sheet["b1"].title,
        "r sqrt(var_y/var_x)",
        "r sqrt(var_y)/sqrt(var_x)",
        mistakes={"variance-for-sd": ("r var_y/var_x", unrooted), "sd-ratio-upside-down": "r sqrt(var_x/var_y)"},
        derivation="normal-equations",
    )
    q.show(xbar=q.value("xbar"), ybar=q.value("ybar"), var_x=sd_x**2, var_y=sd_y**2, r=r)


def _from_covariance(q: Question, sd_x: float, sd_y: float, r: float) -> None:
    _name_variances(q)
    q.define("covariance", T("样本协方差", "sample covariance"), shown="c_xy")
    q.define(
        "r",
        q.sheet["r"].title,
        "covariance/sqrt(var_x var_y)",
        "covariance/(sqrt(var_x) sqrt(var_y))",
        mistakes={"r-without-root": "covariance/(var_x var_y)"},
        within=CORRELATION,
    )
    q.define(
        "b1",
        q.sheet["b1"].title,
        "covariance/var_x",
        "r sqrt(var_y/var_x)",
        mistakes={"slope-over-lyy": "covariance/var_y", "slope-upside-down": "var_x/covariance"},
        derivation="normal-equations",
    )
    q.show(
        xbar=q.value("xbar"), ybar=q.value("ybar"), var_x=sd_x**2, var_y=sd_y**2, covariance=short(r * sd_x * sd_y, 3)
    )
    q.ask("r", marks=2)


def _name_variances(q: Question) -> None:
    q.define("var_x", T("$x$ 的样本方差", "sample variance of $x$"), shown="sd_x^2", within=NOT_NEGATIVE)
    q.define("var_y", T("$y$ 的样本方差", "sample variance of $y$"), shown="sd_y^2", within=NOT_NEGATIVE)


def _share_explained(q: Question) -> None:
    q.define(
        "r2",
        q.sheet["r2"].title,
        "r^2",
        mistakes={"r-for-r2": "abs(r)", "r2-unexplained": "1 - r^2"},
        within=q.sheet["r2"].range,
        derivation="r2-is-r-squared",
    )
    prompt = T(
        "{y}的总变差中，能由回归直线解释的比例是多少？", "What share of the variation in {y} does the line explain?"
    )
    q.ask("r2", 2, prompt.fill(y=q.story.y.name))


def _towards_the_mean(q: Question) -> None:
    z = q.pick(1.5, 2, -1.5, -2, 0.5, -0.5)
    shrinks = T(
        "两个变量都标准化后，回归直线过原点，斜率就是 $r$。",
        "With both variables standardized, the line passes through the origin with slope $r$.",
    )
    q.define(
        "standard_fit",
        T("标准化的拟合值", "standardized fitted value"),
        "r z",
        mistakes={"slope-for-r": ("b1 z", shrinks), "no-regression-to-mean": ("z", shrinks)},
        shown="(yhat - ybar)/sd_y",
    )
    q.give(z=z)
    prompt = T(
        "若某个 $x$ 的标准分数 {z}，求相应的 $(yhat - ybar)/sd_y$。", "For an $x$ with {z}, find $(yhat - ybar)/sd_y$."
    )
    q.ask("standard_fit", 2, prompt.fill(z=math(f"z = (x - xbar)/sd_x = {z}")), idea=shrinks, then=(shrinks,))
