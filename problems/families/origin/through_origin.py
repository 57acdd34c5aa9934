"""Regression through the origin: one coefficient, n − 1 degrees of freedom, and Σx² in the place of lxx."""

from problems.families.shared.phrases import (
    SLOPE_F,
    UNBIASED_VARIANCE,
    ask_mean_interval,
    ask_point_estimate,
    ask_prediction_interval,
)
from problems.families.shared.written_out import short
from problems.setting import Question, Right, Wrong, family
from problems.stories import Story, Variable
from solutions_engine.formulas import figure
from solutions_engine.text import T, math

_SUMS = ("sum_xx", "sum_xy", "sum_yy")
_WAN = T("万元", "¥10k")
# Changes from one period to the next, so that a slope of zero is a live possibility.
_CHANGES = (
    Story(
        T("某连锁店比较了 {n} 家门店本月与上月的经营情况", "A chain compared this month with the last at {n} stores"),
        Variable(T("广告费的增量", "change in advertising"), _WAN, 1),
        Variable(T("销售额的增量", "change in sales"), _WAN, 1),
        xs=(-3, 5),
        slope=3,
    ),
    Story(
        T("某网店做了 {n} 次调价试验", "An online shop tried {n} price changes"),
        Variable(T("单价的变动量", "change in price"), T("元", "yuan"), 1),
        Variable(T("日销量的变动量", "change in daily sales"), T("件", "items"), 1),
        xs=(-5, 3),
        slope=-4,
    ),
)
_SLOPE = T("求 $beta1$ 的最小二乘估计。", "Find the least squares estimate of $beta1$.")


@family("origin-fit", T("过原点回归的拟合", "Fitting a line through the origin"), topic="origin")
def origin_fit(q: Question) -> None:
    q.model = "origin"
    from_rows = q.coin()
    q.sample(n=range(4, 7) if from_rows else range(6, 15), show=["data"] if from_rows else ["sum_x", "sum_y", *_SUMS])
    q.ask("b1", 3, _SLOPE)
    q.ask("sse", 3)
    q.ask("mse", 2, UNBIASED_VARIANCE)
    only_one = T("只有一个正规方程。", "There is only one normal equation.")
    q.choice(
        T("对过原点的回归，下列等式一定成立的是", "Which always holds for a line through the origin?"),
        Right("Σ x_i e_i = 0", T("这正是 $beta1$ 的正规方程。", "That is the normal equation for $beta1$.")),
        Wrong(
            "Σ e_i = 0",
            T("它来自截距的正规方程，而这里没有截距。", "That comes from the intercept, and there is none."),
        ),
        Wrong(
            "ybar = b1 xbar", T("它等价于 $Σ e_i = 0$。", "That amounts to $Σ e_i = 0$.") + only_one, "ratio-of-means"
        ),
        Wrong("Σ y_i e_i = 0", T("$Σ y_i e_i = SSE$。", "$Σ y_i e_i = SSE$.")),
        id="identity",
        hints=[
            T("对 $Σ (y_i - beta1 x_i)^2$ 求导并令其为零。", "Set the derivative of $Σ (y_i - beta1 x_i)^2$ to zero.")
        ],
        derivation="origin-b1",
    )


@family("origin-anova", T("过原点回归的方差分析", "ANOVA through the origin"), topic="origin")
def origin_anova(q: Question) -> None:
    q.model = "origin"
    q.sample(n=range(6, 17), show=_SUMS, strength="mixed", story=q.one_of(_CHANGES))
    q.level(0.05, 0.01)
    q.ask("ssru", 2)
    q.ask("sse", 2)
    q.ask("r2_uncentred", 2)
    q.ask("F", 3, SLOPE_F)
    q.decide("F", "F_crit", marks=2, side="upper", claim=T("$beta1 ≠ 0$", "$beta1 ≠ 0$"))


@family("origin-intervals", T("过原点回归的区间估计", "Intervals through the origin"), topic="origin")
def origin_intervals(q: Question) -> None:
    q.model = "origin"
    q.sample(n=range(6, 17), show=["sum_xx", "sum_xy", q.pick("sum_yy", "sse")])
    q.level(0.05, 0.05, 0.1)
    q.ask("b1", 2, _SLOPE)
    q.ask("mse", 2, UNBIASED_VARIANCE)
    q.interval("b1", 3)
    ask_point_estimate(q, 1)
    q.pick(ask_mean_interval, ask_prediction_interval)(q, 4)


@family("origin-residuals", T("过原点回归的残差", "Residuals through the origin"), topic="origin")
def origin_residuals(q: Question) -> None:
    q.model = "origin"
    q.sample(n=range(5, 11), show=["sum_x", "sum_xx", "sum_xy"])
    row = q.whole(len(q.x) // 2, len(q.x) - 1)
    x, y, other = q.x[row], q.y[row], q.x[q.whole(0, len(q.x) // 2 - 1)]
    q.show(sigma=short(q.value("s"), 1))
    q.give(x_i=x, y_i=y, x_j=other)
    q.ask("b1", 2, _SLOPE)
    point = math(f"(x_i, y_i) = ({figure(x)}, {figure(y)})")
    q.ask("e_i", 2, T("求观测点 {point} 的残差。", "Find the residual of the point {point}.").fill(point=point))
    q.ask("var_e_i", 3, T("求该点残差的方差 $Var(e_i)$。", "Find that residual's variance, $Var(e_i)$."))
    prompt = T("另一观测点有 {at}，求 $Cov(e_i, e_j)$。", "Another point has {at}. Find $Cov(e_i, e_j)$.")
    q.ask("cov_e_ij", 3, prompt.fill(at=math(f"x_j = {figure(other)}")))
