"""Saying what a fitted line tells, and what it does not."""

from problems.families.shared.written_out import line_of, number, short
from problems.setting import Question, Right, Wrong, family
from solutions_engine.text import T, math


@family("interpret-line", T("回归方程的解释", "Interpret a fitted line"), topic="least-squares")
def interpret_line(q: Question) -> None:
    q.sample(n=range(8, 31), quiet=True)
    q.give(b0=short(q.value("b0"), 3), b1=short(q.value("b1"), 3))
    fitted = T(
        "样本中 $x$ 的取值在 {low} 到 {high} 之间，用最小二乘法得到回归方程 {line}。",
        "In the sample $x$ runs from {low} to {high}, and least squares gives {line}.",
    )
    line = line_of(q.value("b0"), q.value("b1"))
    q.say(q.story.opening(len(q.x)) + fitted.fill(low=min(q.x), high=max(q.x), line=line))
    _slope(q)
    for calculation in q.some((_change, _residual, _mean_of_y), 2):
        calculation(q)
    q.pick(_intercept, _what_is_fitted)(q)


def _slope(q: Question) -> None:
    x, y, slope = q.story.x, q.story.y, q.value("b1")
    up, down = T("增加", "rises"), T("减少", "falls")

    def about(zh: str, en: str) -> T:
        moves, against = (up, down) if slope > 0 else (down, up)
        return T(zh, en).fill(
            x=x.name, y=y.name, per=x.unit, unit=y.unit, size=number(abs(slope)), moves=moves, against=against
        )

    q.choice(
        T("回归系数 $b1$ 的实际意义是：", "What does the slope $b1$ say?"),
        Right(
            about(
                "{x}每增加 1 个单位（{per}），{y}平均{moves} {size} {unit}",
                "For each unit more of $x$, $y$ {moves} by {size} ({unit}) on average",
            ),
            T(
                "斜率估计的是 $x$ 增加一个单位时 $y$ 的均值的改变量。",
                "It estimates the change in the mean of $y$ for one unit of $x$.",
            ),
        ),
        Wrong(
            about(
                "{x}每增加 1 个单位（{per}），{y}必定{moves} {size} {unit}",
                "For each unit more of $x$, $y$ always {moves} by {size} ({unit})",
            ),
            T(
                "单个观测还含有随机误差，回归方程只描述平均水平。",
                "Each observation has its own error. The line describes the mean.",
            ),
            "mean-for-individual",
        ),
        Wrong(
            about(
                "{x}每增加 1 个单位（{per}），{y}平均{against} {size} {unit}",
                "For each unit more of $x$, $y$ {against} by {size} ({unit}) on average",
            ),
            T("方向与斜率的符号不符。", "That goes against the sign of the slope."),
        ),
        Wrong(
            about(
                "{y}每增加 1 个单位（{unit}），{x}平均{moves} {size} {per}",
                "For each unit more of $y$, $x$ {moves} by {size} ({per}) on average",
            ),
            T("自变量与因变量弄反了。", "That swaps the predictor and the response."),
        ),
        Wrong(
            about("{x}每增加 1%，{y}平均{moves} {size}%", "For each 1% more of $x$, $y$ {moves} by {size}% on average"),
            T(
                "斜率带有单位，不是百分比；两边都取对数时才能这样解释。",
                "A slope has units. Percentages need logarithms of both variables.",
            ),
        ),
        id="slope",
        hints=[T("回归方程估计的是给定 $x$ 时 $y$ 的均值。", "The line estimates the mean of $y$ for a given $x$.")],
    )


def _change(q: Question) -> None:
    start, end = q.some(sorted(set(q.x)), 2)
    q.require(abs(end - start) != 1)
    cancels = T("两个拟合值相减，截距抵消。", "The intercept cancels between two fitted values.")
    q.define(
        "change",
        T("均值的改变量", "change in the mean"),
        f"b1 ({end} - {start})",
        f"(b0 + b1*{end}) - (b0 + b1*{start})",
        mistakes={"intercept-in-a-difference": (f"b0 + b1 ({end} - {start})", cancels)},
        shown="yhat_2 - yhat_1",
    )
    prompt = T(
        "$x$ 由 {start} 变为 {end} 时，估计{y}平均值的改变量（减少记为负）。",
        "Estimate the change in mean {y} as $x$ goes from {start} to {end}. A fall is negative.",
    )
    q.ask("change", 2, prompt.fill(start=start, end=end, y=q.story.y.name), idea=cancels)


def _residual(q: Question) -> None:
    row = q.whole(0, len(q.x) - 1)
    q.give(x_i=q.x[row], y_i=q.y[row])
    q.require(q.value("e_i"))
    prompt = T("样本中有一个观测点为 {point}，求它的残差。", "One observation is {point}. Find its residual.")
    q.ask("e_i", 2, prompt.fill(point=math(f"({q.x[row]}, {q.y[row]})")), id="residual")


def _mean_of_y(q: Question) -> None:
    centre = T("最小二乘直线必过点 $(xbar, ybar)$。", "The least-squares line passes through $(xbar, ybar)$.")
    prompt = T("已知 {mean}，求 $ybar$。", "Given {mean}, find $ybar$.").fill(mean=math(f"xbar = {q.reveal('xbar')}"))
    q.define(
        "ybar",
        q.sheet["ybar"].title,
        "b0 + b1 xbar",
        mistakes={"intercept-forgotten": "b1 xbar"},
        derivation="normal-equations",
    )
    q.ask("ybar", 2, prompt, idea=centre, then=(centre,))


def _intercept(q: Question) -> None:
    q.choice(
        T("关于截距 $b0$，下列说法正确的是：", "Which is true of the intercept $b0$?"),
        Right(
            T(
                "它是直线在 $x = 0$ 处的高度；0 在样本范围之外，未必有实际意义",
                "It is the line's height at $x = 0$, which is outside the data and may mean nothing",
            ),
            T("样本范围之外，线性关系是否成立没有数据支持。", "Nothing shows that the line holds beyond the data."),
        ),
        Wrong(
            T("$x = 0$ 时，$y$ 的观测值必定等于它", "Any $y$ observed at $x = 0$ will equal it"),
            T("它至多估计该处的均值，而且这是外推。", "At best it estimates the mean there, and by extrapolation."),
            "mean-for-individual",
        ),
        Wrong(
            T("它是样本中 $y$ 的平均值", "It is the mean of $y$ in the sample"),
            T("$b0 = ybar - b1 xbar$，这里 $b1 xbar ≠ 0$。", "$b0 = ybar - b1 xbar$, and here $b1 xbar ≠ 0$."),
        ),
        Wrong(
            T(
                "若它没有实际意义，把它从方程中删去也不影响预测",
                "If it means nothing, it can be dropped without harming predictions",
            ),
            T(
                "截距决定直线的高低，删去后每个拟合值都会改变。",
                "It sets the line's height: without it every fitted value changes.",
            ),
            "intercept-forgotten",
        ),
        id="intercept",
        hints=[T("$x = 0$ 在样本的范围之内吗？", "Is $x = 0$ within the range of the data?")],
    )


def _what_is_fitted(q: Question) -> None:
    q.choice(
        T(
            "记真实的回归系数为 $beta0$、$beta1$，误差为 $eps_i$。下列等式必定成立的是：",
            "The true coefficients are $beta0$ and $beta1$, and the errors $eps_i$. Which must hold?",
        ),
        Right(
            "y_i = b0 + b1 x_i + e_i",
            T("这就是残差 $e_i$ 的定义：观测值减拟合值。", "This defines the residual $e_i$: observed less fitted."),
        ),
        Wrong(
            "yhat_i = beta0 + beta1 x_i",
            T(
                "右边是 $E(y_i)$；拟合值用的是估计值 $b0$、$b1$。",
                "The right side is $E(y_i)$. A fitted value uses $b0$ and $b1$.",
            ),
            "statistic-for-parameter",
        ),
        Wrong(
            "y_i - yhat_i = eps_i",
            T(
                "左边是残差 $e_i$；误差是到真实直线的偏差，观测不到。",
                "The left side is the residual. An error is measured from the true line.",
            ),
            "errors-for-residuals",
        ),
        Wrong(
            "ybar = beta0 + beta1 xbar",
            T(
                "必过均值点的是拟合直线；对真实直线还差一项 $epsbar$。",
                "The fitted line passes through the means. The true one misses by $epsbar$.",
            ),
            "statistic-for-parameter",
        ),
        Wrong(
            "E(y_i) = b0 + b1 x_i",
            T(
                "$E(y_i)$ 是常数，右边却随样本变化。",
                "$E(y_i)$ is a constant, while the right side varies with the sample.",
            ),
            "statistic-for-parameter",
        ),
        id="identity",
        hints=[
            T(
                "分清真实直线与拟合直线、误差与残差。",
                "Tell the true line from the fitted one, and errors from residuals.",
            )
        ],
        derivation="normal-equations",
    )
