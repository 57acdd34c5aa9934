"""The parts of a model answer that entrance papers ask for: the line, the ANOVA table, tests and prediction."""

from solutions_engine.document import Cell, Display, Heading, Table
from solutions_engine.formulas.deduction import Deduction
from solutions_engine.formulas.numbers import DIGITS, figure, figure_in_full
from solutions_engine.formulas.solving.exercise import Data
from solutions_engine.formulas.solving.script import Blocks, Script
from solutions_engine.formulas.working import digits_to_resolve, interval_ends
from solutions_engine.text import T, listed, math

_ROWS_TO_ADD_BY_HAND = 15
_TREND = T("y 与 x 的线性关系显著", "there is a significant linear trend of y on x")
_NO_TREND = T(
    "没有足够的证据表明 y 与 x 有线性关系",
    "the data do not show a linear trend, which does not prove that there is none",
)
ANOVA_HEADER = (T("来源", "Source"), T("平方和", "SS"), T("自由度", "df"), T("均方", "MS"), "F", "p")


def line(script: Script) -> Blocks:
    exercise, has_intercept = script.solution.exercise, "b0" in script.found.sheet
    yield Heading(
        T("回归直线", "The fitted line") if has_intercept else T("过原点的回归直线", "The line through the origin")
    )
    if exercise.data and len(exercise.data.x) <= _ROWS_TO_ADD_BY_HAND:
        yield _sums_table(exercise.data, script)
    centring = ("sum_x", "sum_y") if has_intercept else ()
    stated = ("n", *centring, "sum_xx", "sum_xy", "sum_yy") if exercise.data else ()
    given = (
        math(f"{name} = {figure(script.values[name], 40)}")
        for name in dict.fromkeys([*stated, *exercise.givens])
        if name not in script.found.used
    )
    yield T("已知 {figures}。", "We have {figures}.").fill(figures=listed(given, zh="，"))
    yield from script.work(*(("xbar", "ybar", "lxx", "lxy", "lyy") if has_intercept and script.has("sum_xx") else ()))
    yield from script.work("b1", "b0")
    if script.has("b1") and (script.has("b0") or not has_intercept):
        yield Display(_equation(script), T("回归方程", "regression equation"))
    if script.has("b1") and (slope := script.values["b1"]):
        meaning = (
            T(
                "x 每增加 1 个单位，y 平均增加约 {by}。",
                "For each unit more of x, the mean of y is estimated to rise by {by}.",
            )
            if slope > 0
            else T(
                "x 每增加 1 个单位，y 平均减少约 {by}。",
                "For each unit more of x, the mean of y is estimated to fall by {by}.",
            )
        )
        yield meaning.fill(by=figure(max(slope, -slope), 4))
    yield from script.explain("b1", "b0")


def _sums_table(data: Data, script: Script) -> Table:
    names = ("sum_x", "sum_y", "sum_xx", "sum_xy", "sum_yy")
    pairs = ((data.x[row], data.y[row]) for row in range(len(data.x)))
    rows: list[tuple[Cell, ...]] = [
        (str(number), *(figure(value, 40) for value in (x, y, x * x, x * y, y * y)))
        for number, (x, y) in enumerate(pairs, start=1)
    ]
    total: tuple[Cell, ...] = (T("合计", "Sum"), *(figure(script.values[name], 40) for name in names))
    return Table((*rows, total), ("i", *map(math, ("x_i", "y_i", "x_i^2", "x_i y_i", "y_i^2"))))


def _equation(script: Script) -> str:
    """Far from x = 0 the two terms cancel, so the coefficients need more digits to give the fitted values."""
    if not script.has("b0"):
        return f"yhat = {script.cell('b1')} x"
    digits = digits_to_resolve(script.values["b0"], script.values.get("sd_y", 0), DIGITS)
    intercept, slope = (figure_in_full(script.values[name], digits) for name in ("b0", "b1"))
    return f"yhat = {intercept} {'-' if slope.startswith('-') else '+'} {slope.removeprefix('-')} x"


def anova(script: Script) -> Blocks:
    has_intercept = "b0" in script.found.sheet
    total, regression, mean_square, share, total_df = (
        ("ssto", "ssr", "msr", "r2", "df_total") if has_intercept else ("sstou", "ssru", "msru", "r2_uncentred", "n")
    )
    yield Heading(T("方差分析", "Analysis of variance"))
    yield from script.work(total, regression, "sse", "n", mean_square, "mse", "F")
    if script.has(regression) or script.has("sse"):
        cell = script.cell
        rows = (
            (T("回归", "Regression"), cell(regression), "1", cell(mean_square), cell("F"), p_value(script, "p_F")),
            (T("残差", "Error"), cell("sse"), cell("df"), cell("mse"), "", ""),
            (T("总和", "Total"), cell(total), cell(total_df), "", "", ""),
        )
        yield Table(rows, ANOVA_HEADER)
    yield from script.work("s", share, "r")
    if script.has(share):
        meaning = (
            T("回归直线解释了 y 的总变差的 {share}%。", "The line explains {share}% of the variation in y.")
            if has_intercept
            else T(
                "直线解释了 $sum_yy$ 的 {share}%。这一比例未经中心化，不能与通常的判定系数相比。",
                "The line accounts for {share}% of $sum_yy$. This uncentred share cannot be compared with $r2$.",
            )
        )
        yield meaning.fill(share=figure(100 * script.values[share], 4 if script.values[share] < 0.9999 else 8))
    yield from script.explain(total, regression, "sse", "mse", "F", share, "r")


def p_value(script: Script, name: str) -> str:
    return "" if not script.has(name) else figure(script.values[name], 4) if script.values[name] else "< 1e-300"


def inference(script: Script) -> Blocks:
    yield Heading(T("斜率的检验与区间估计", "Test and interval for the slope"))
    if script.has("t_b1") or script.has("F"):
        yield T("检验 $H0: beta1 = 0$，$H1: beta1 ≠ 0$。", "Test $H0: beta1 = 0$ against $H1: beta1 ≠ 0$.")
    yield from script.work("se_b1", "t_b1", *(("t_crit", "p_b1") if script.has("t_b1") else ()))
    yield from script.decide("t_b1", "t_crit", _TREND, _NO_TREND)
    if script.has("F", "F_crit"):
        yield from script.work("F", "F_crit", *(() if script.has("t_b1") else ("p_F",)))
        same = T("结论与 t 检验相同（$F = t^2$）", "the same conclusion, as $F = t^2$")
        yield from script.decide("F", "F_crit", *((same, same) if script.has("t_b1") else (_TREND, _NO_TREND)))
    yield from _coefficient(script, "b1", "beta1")
    yield from script.explain("se_b1", "t_b1", "b1_interval", *(("F_crit",) if script.has("F") else ()))
    if script.has("se_b0") or script.has("t_b0"):
        yield Heading(T("截距的检验与区间估计", "Test and interval for the intercept"))
        if script.has("t_b0"):
            yield T("检验 $H0: beta0 = 0$，$H1: beta0 ≠ 0$。", "Test $H0: beta0 = 0$ against $H1: beta0 ≠ 0$.")
        yield from script.work("se_b0", "t_b0", *(("t_crit", "p_b0") if script.has("t_b0") else ()))
        differs = T("截距显著不为 0", "the intercept differs significantly from 0")
        yield from script.decide("t_b0", "t_crit", differs, T("截距与 0 没有显著差异", "the intercept may be 0"))
        yield from _coefficient(script, "b0", "beta0")
    else:
        yield from script.explain("b0_interval")
    if script.has("glt_F"):
        yield Heading(T("一般线性检验", "General linear test"))
        yield from script.work("glt_F", "glt_F_crit", "glt_p")
        needed, enough = T("需要全模型", "the full model is needed"), T("简化模型已经够用", "the reduced model will do")
        yield from script.decide("glt_F", "glt_F_crit", needed, enough)


def _coefficient(script: Script, b: str, beta: str) -> Blocks:
    if script.has(f"t_{b}_null"):
        null = script.cell(f"{b}_null")
        yield T("检验 {h0}，{h1}。", "Test {h0} against {h1}.").fill(
            h0=math(f"H0: {beta} = {null}"), h1=math(f"H1: {beta} ≠ {null}")
        )
        yield from script.work(f"t_{b}_null", "t_crit", f"p_{b}_null")
        differs, may_not = (
            T("差异显著", "the difference is significant"),
            T("差异不显著", "the difference is not significant"),
        )
        yield from script.decide(f"t_{b}_null", "t_crit", differs, may_not)
    yield from interval(
        script,
        b,
        T("{of} 的 {level} 置信区间为 {ends}。", "The {level} confidence interval for {of} is {ends}.").fill(
            of=math(beta)
        ),
    )


def interval(script: Script, stem: str, conclusion: T, at: Deduction | None = None) -> Blocks:
    """An interval's working and then the `conclusion`, whose holes are {level} and {ends}."""
    found = at or script.found
    if f"{stem}_lo" in found.values and f"{stem}_hi" in found.values:
        yield from script.work(f"{stem}_interval", at=found)
        yield conclusion.fill(level=script.confidence, ends=math(interval_ends(found, stem, 5)))


def prediction(script: Script) -> Blocks:
    for point in script.solution.points:
        where = math(f"xh = {figure(point.values['xh'], 40)}" if "xh" in point.values else "xh")
        yield Heading(T("在 {where} 处的估计与预测", "Estimation and prediction at {where}").fill(where=where))
        yield from script.work("yhat_h", at=point)
        for stem, conclusion in _PREDICTIONS.items():
            yield from interval(script, stem, conclusion.fill(m=script.cell("m")), point)
        yield from script.explain("yhat_h", "mean_interval", "pred_interval", at=point)
        yield from _extrapolation(script, point)
    if script.has("y_low", "y_high"):
        yield from _control(script)


_PREDICTIONS = {
    "mean": T("y 的均值的 {level} 置信区间为 {ends}。", "The {level} confidence interval for the mean of y is {ends}."),
    "pred": T(
        "y 的一个新观测的 {level} 预测区间为 {ends}。", "The {level} prediction interval for one new y is {ends}."
    ),
    "predmean": T(
        "{m} 个新观测的均值的 {level} 预测区间为 {ends}。",
        "The {level} prediction interval for the mean of {m} new y is {ends}.",
    ),
}


def _extrapolation(script: Script, point: Deduction) -> Blocks:
    if (data := script.solution.exercise.data) and "xh" in point.values:
        low, high = data.x.extremes()
        if not low <= point.values["xh"] <= high:
            yield T(
                "这一点在数据的范围（{low} 至 {high}）之外，属于外推：直线在那里未必成立。",
                "This x lies outside the data ({low} to {high}). The line may not hold there.",
            ).fill(low=figure_in_full(low), high=figure_in_full(high))


def _control(script: Script) -> Blocks:
    yield Heading(T("控制问题", "Controlling y"))
    yield from script.work("x_for_low", "x_for_high")
    yield from script.explain("control_interval")
    if not script.has("control_lo", "control_hi"):
        return
    if (script.values["x_for_high"] - script.values["x_for_low"]) * script.values["b1"] <= 0:
        yield T(
            "y 的范围不比 $2 u_crit s$ 宽，任何 x 都达不到要求。",
            "The limits on y are no more than $2 u_crit s$ apart, so no x will do.",
        )
    else:
        yield T(
            "当 n 较大时，把 x 控制在 {ends} 内，y 以不低于 {level} 的概率落在要求的范围内。",
            "For large n, holding x within {ends} keeps y within its limits with probability at least {level}.",
        ).fill(ends=math(interval_ends(script.found, "control", 5)), level=script.confidence)


def basics(script: Script) -> Blocks:
    yield Heading(T("均值与标准差", "Means and standard deviations"))
    yield from script.work("xbar", "ybar", "sd_x", "sd_y")
    yield from script.explain("xbar", "ybar", "sd_x", "sd_y")


def estimators(script: Script) -> Blocks:
    yield Heading(T("估计量的其他性质", "More on the estimators"))
    yield from script.work("cov_b0_b1", "var_b1", "var_b0", "percent_error", "r2_adjusted", "r_crit", "sigma2_mle")
    conclusion = T(
        "$sigma^2$ 的 {level} 置信区间为 {ends}。", "The {level} confidence interval for $sigma^2$ is {ends}."
    )
    yield from interval(script, "sigma2", conclusion)
    yield from script.explain("cov_b0_b1", "sigma2_interval")
