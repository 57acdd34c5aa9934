"""The variance of a residual, and residuals scaled by it."""

from problems.chance import plain
from problems.families.shared.phrases import UNBIASED_VARIANCE
from problems.families.shared.written_out import line_of
from problems.setting import Question, Right, Wrong, family
from solutions_engine.document import Display, Table
from solutions_engine.formulas import DIAGNOSES, figure
from solutions_engine.formulas.formula import NOT_NEGATIVE
from solutions_engine.text import T, math

_LEVERAGE = T("杠杆值只取决于 $x_i$ 离 $xbar$ 有多远。", "Leverage depends only on how far $x_i$ lies from $xbar$.")
_VARIANCE_STEPS = (
    Display("Var(e_i) = Var(y_i) - 2 Cov(y_i, yhat_i) + Var(yhat_i)"),
    Display("= σ² - 2 σ² h_ii + σ² h_ii = σ² (1 - h_ii)"),
)
_VARIANCE_HINTS = (
    T(
        "$e_i = y_i - yhat_i$，而 $y_i$ 与 $yhat_i$ 并不独立。",
        "$e_i = y_i - yhat_i$, and the two are not independent.",
    ),
    T(
        "$Var(e_i) = Var(y_i) - 2 Cov(y_i, yhat_i) + Var(yhat_i)$。",
        "$Var(e_i) = Var(y_i) - 2 Cov(y_i, yhat_i) + Var(yhat_i)$.",
    ),
    T("代入 $Cov(y_i, yhat_i) = Var(yhat_i) = σ² h_ii$。", "Put in $Cov(y_i, yhat_i) = Var(yhat_i) = σ² h_ii$."),
)
_TERMS = ("sigma", "n", "x_i", "x_j", "xbar", "lxx", "h_ii", "h_ij")


@family("residual-variance", T("残差的方差", "The variance of a residual"), topic="residuals")
def residual_variance(q: Question) -> None:
    is_listed = q.coin()
    q.sample(n=(5, 6, 8) if is_listed else (8, 10, 16, 20), quiet=True)
    q.say(q.story.opening(len(q.x)) + q.assumptions())
    if is_listed:
        q.say(T("$x$ 的取值如下。", "The values of $x$ were:"), Table(((math("x"), *map(figure, q.x)),)))
        q.give(sum_x=q.value("sum_x"), sum_xx=q.value("sum_xx"))
        q.unprinted |= {"sum_x", "sum_xx"}
    else:
        q.show(*q.pick(("xbar", "lxx"), ("sum_x", "sum_xx")))
    sigma = plain(q.story.y.step * q.whole(2, 5))
    q.give(sigma=sigma, x_i=(x := _outlying_x(q)))
    known = T(
        "已知 {it}。记 $e_i$ 为第 $i$ 个观测的残差，$h_ii$ 为它的杠杆值（$yhat_i$ 中 $y_i$ 的系数）。",
        "Suppose {it}. Observation $i$ has residual $e_i$ and leverage $h_ii$, the weight of $y_i$ in $yhat_i$.",
    )
    q.say(known.fill(it=math(q.pick(f"σ = {sigma}", f"σ² = {figure(sigma**2)}"))))
    q.pick(_variance_formula, _law_of_a_residual)(q)
    at = math(f"x_i = {x}")
    q.ask("h_ii", 3, T("求 {at} 处的杠杆值。", "Find the leverage at {at}.").fill(at=at), id="leverage", idea=_LEVERAGE)
    q.ask("var_e_i", 2, T("求该点残差的方差。", "Find the variance of the residual there."), id="variance")
    q.pick(_total_variance, _least_variable, _residuals_and_errors)(q)


@family("studentize", T("学生化残差", "Studentized residuals"), topic="residuals", tier="extended")
def studentize(q: Question) -> None:
    q.sample(n=(8, 10, 12, 16, 20), show=["xbar", "lxx", q.pick("sse", "mse")])
    line = line_of(float(q.reveal("b0")), float(q.reveal("b1")))
    rows = [(x, y) for x, y in zip(q.x, q.y, strict=True) if x != q.value("xbar")]
    x, y = max(q.some(rows, 4), key=lambda row: abs(row[1] - q.value("b0") - q.value("b1") * row[0]))
    q.give(x_i=x, y_i=y)
    q.require(abs(q.value("e_i")) > q.value("s") / 2)
    fit = T("回归方程为 {line}，其中一个观测为 {x}，{y}。", "The fitted line is {line}. One observation has {x}, {y}.")
    q.say(fit.fill(line=line, x=math(f"x_i = {x}"), y=math(f"y_i = {y}")))
    q.ask("e_i", 2, T("求该观测的残差。", "Find its residual."), id="residual")
    q.ask("h_ii", 2, T("求该观测的杠杆值。", "Find its leverage."), id="leverage", idea=_LEVERAGE)
    if "sse" in q.givens:
        q.ask("mse", 1, UNBIASED_VARIANCE)
    if q.coin(0.7):
        prompt = T(
            "求它的半学生化残差（不作杠杆值修正）。", "Find its semistudentized residual (no allowance for leverage)."
        )
        q.ask("semistudentized_i", 2, prompt, id="semistudentized")
    q.restate("studentized_i", "e_i/sqrt(mse (1 - h_ii))", "semistudentized_i/sqrt(1 - h_ii)")
    idea = T("用残差除以它自己的标准差的估计。", "Divide the residual by the estimate of its own standard deviation.")
    prompt = T("求它的（内）学生化残差。", "Find its (internally) studentized residual.")
    q.ask("studentized_i", 3, prompt, id="studentized", idea=idea)
    q.pick(_covariance_formula, _full_leverage)(q)


def _outlying_x(q: Question) -> float:
    mean = q.value("xbar")
    return q.one_of(sorted(q.x, key=lambda x: -abs(x - mean))[:3])


def _variance_formula(q: Question) -> None:
    q.formula(
        "Var(e_i)",
        "σ² (1 - h_ii)",
        3,
        T(
            "写出 $Var(e_i)$ 的一般表达式（用 $σ²$ 和 $h_ii$ 表示）。",
            "Give a formula for $Var(e_i)$ in $σ²$ and $h_ii$.",
        ),
        id="formula",
        hints=_VARIANCE_HINTS,
        terms=_TERMS,
        mistakes={"leverage-ignored": "σ²", "leverage-added": "σ² (1 + h_ii)"},
        solution=_VARIANCE_STEPS,
        derivation="var-e",
    )


def _law_of_a_residual(q: Question) -> None:
    normal = T(
        "$e_i$ 是独立正态变量的线性组合，所以服从正态分布，且 $E(e_i) = 0$。",
        "$e_i$ is linear in independent normal variables, so it is normal, and $E(e_i) = 0$.",
    )
    q.formula(
        "e_i",
        "N(0, σ² (1 - h_ii))",
        3,
        T(
            "写出 $e_i$ 的分布（用 $σ²$ 和 $h_ii$ 表示）。",
            "State the distribution of $e_i$ in terms of $σ²$ and $h_ii$.",
        ),
        id="law",
        hints=(normal, *_VARIANCE_HINTS[1:]),
        terms=_TERMS,
        mistakes={"leverage-ignored": "N(0, σ²)", "leverage-added": "N(0, σ² (1 + h_ii))"},
        solution=(normal, *_VARIANCE_STEPS, Display("e_i ~ N(0, σ² (1 - h_ii))")),
        derivation="var-e",
    )


def _covariance_formula(q: Question) -> None:
    steps = "Cov(e_i, e_j) = Cov(y_i, y_j) - Cov(y_i, yhat_j) - Cov(yhat_i, y_j) + Cov(yhat_i, yhat_j)"
    q.formula(
        None,
        "-σ² h_ij",
        3,
        T(
            "记 $yhat_i$ 中 $y_j$ 的系数为 $h_ij$。当 $i ≠ j$ 时，用 $σ²$ 和 $h_ij$ 表示 $Cov(e_i, e_j)$。",
            "Let $h_ij$ be the weight of $y_j$ in $yhat_i$. For $i ≠ j$, give $Cov(e_i, e_j)$ in $σ²$ and $h_ij$.",
        ),
        id="covariance",
        hints=(
            T(
                "各残差来自同一条拟合直线，所以彼此相关。",
                "All residuals come from one fitted line, so they are correlated.",
            ),
            T("展开：{it}。", "Expand: {it}.").fill(it=math(steps)),
            T(
                "第一项为 0，其余三个协方差都等于 $σ² h_ij$。",
                "The first term is 0, and each other covariance is $σ² h_ij$.",
            ),
        ),
        terms=_TERMS,
        mistakes={"covariance-zero": "0", "covariance-sign": "σ² h_ij"},
        solution=(Display(steps), Display("= 0 - σ² h_ij - σ² h_ij + σ² h_ij = -σ² h_ij")),
        derivation="cov-e",
    )


def _total_variance(q: Question) -> None:
    one = T("杠杆值之和等于回归系数的个数 2，不是 1。", "The leverages add up to 2, the number of coefficients, not 1.")
    q.define(
        "total_variance",
        T("残差方差之和", "sum of the residuals' variances"),
        "(n - 2) sigma^2",
        mistakes={"leverage-ignored": "n sigma^2", "leverages-sum-to-one": ("(n - 1) sigma^2", one)},
        shown="Σ Var(e_i)",
        within=NOT_NEGATIVE,
        derivation="sum-leverage",
    )
    idea = T("不必逐点计算：先想 $Σ h_ii$ 等于多少。", "There is no need to go point by point: what is $Σ h_ii$?")
    reason = T("这里用到 $Σ h_ii = 2$。", "This uses $Σ h_ii = 2$.")
    prompt = T("求全部残差的方差之和。", "Find the sum of the variances of all the residuals.")
    q.ask("total_variance", 2, prompt, id="total", idea=idea, then=(reason,))


def _least_variable(q: Question) -> None:
    q.choice(
        T("哪个观测的残差方差最小？", "Which observation's residual has the least variance?"),
        Right(
            T("$x_i$ 离 $xbar$ 最远的", "The one whose $x_i$ is farthest from $xbar$"),
            T(
                "它的杠杆值最大，把直线拉得离自己最近。",
                "It has the most leverage, and pulls the line closest to itself.",
            ),
        ),
        Wrong(
            T("$x_i$ 离 $xbar$ 最近的", "The one whose $x_i$ is nearest to $xbar$"),
            T(
                "那里拟合值的方差最小，残差的方差反而最大。",
                "There the fitted value varies least, and the residual most.",
            ),
            "leverage-added",
        ),
        Wrong(
            T("$y_i$ 离 $ybar$ 最近的", "The one whose $y_i$ is nearest to $ybar$"),
            T("杠杆值只由 $x$ 决定，与 $y$ 的观测值无关。", "Leverage is fixed by $x$ alone, whatever $y$ is seen."),
        ),
        Wrong(
            T("各残差的方差都相同", "They all have the same variance"),
            DIAGNOSES["leverage-ignored"],
            "leverage-ignored",
        ),
        id="least",
        hints=[_LEVERAGE],
        derivation="var-e",
    )


def _residuals_and_errors(q: Question) -> None:
    q.choice(
        T(
            "下列性质中，误差 $eps_i$ 与残差 $e_i$ 都具有的是哪一个？",
            "What is true both of the errors $eps_i$ and of the residuals $e_i$?",
        ),
        Right(
            T("期望为 0", "Their mean is 0"),
            T("$E(e_i) = E(y_i) - E(yhat_i) = 0$。", "$E(e_i) = E(y_i) - E(yhat_i) = 0$."),
        ),
        Wrong(T("方差都等于 $σ²$", "Their variance is $σ²$"), DIAGNOSES["leverage-ignored"], "leverage-ignored"),
        Wrong(
            T("相互独立", "They are independent"),
            T(
                "残差受 $Σ e_i = 0$ 的约束，不可能独立。",
                "Residuals are bound by $Σ e_i = 0$, so they cannot be independent.",
            ),
            "covariance-zero",
        ),
        Wrong(
            T("总和恒为 0", "They always add up to 0"),
            T(
                "这是正规方程对残差的约束；误差之和是随机变量。",
                "The normal equations force that on residuals; the errors' sum is random.",
            ),
        ),
        id="shared",
        hints=[
            T(
                "误差相对于真实直线，残差相对于拟合直线。",
                "Errors are measured from the true line, residuals from the fitted one.",
            )
        ],
        derivation="e-e",
    )


def _full_leverage(q: Question) -> None:
    through = T(
        "$h_ii = 1$ 时直线必过该点，残差及其方差都是 0。",
        "At $h_ii = 1$ the line must pass through the point: the residual and its variance are both 0.",
    )
    q.choice(
        T(
            "若某个观测的杠杆值等于 1，它的学生化残差会怎样？",
            "What is the studentized residual of an observation with leverage 1?",
        ),
        Right(T("没有定义", "It has no value"), through),
        Wrong(T("等于 0", "It is 0"), T("残差是 0，但分母也是 0。", "The residual is 0, but so is the denominator.")),
        Wrong(
            T("等于它的半学生化残差", "It equals the semistudentized one"),
            DIAGNOSES["leverage-ignored"],
            "leverage-ignored",
        ),
        Wrong(
            T("绝对值很大，说明该点的 $y$ 异常", "It is huge, marking an outlying $y$"),
            T("无论 $y$ 取何值，该点的残差都是 0。", "The residual there is 0 whatever $y$ is."),
        ),
        id="extreme",
        hints=[T("分别看分子和分母。", "Look at the top and the bottom in turn.")],
        derivation="var-e",
    )
