"""The parts of a model answer that a regression course adds: diagnostics and simultaneous intervals."""

from solutions_engine.document import Cell, Display, Heading, Table
from solutions_engine.formulas.deduction import Deduction
from solutions_engine.formulas.numbers import figure, figure_in_full
from solutions_engine.formulas.solving.core import ANOVA_HEADER, p_value
from solutions_engine.formulas.solving.exercise import Data
from solutions_engine.formulas.solving.script import Blocks, Script
from solutions_engine.text import T, listed, math

_ROWS_LISTED = 60
_ROW_COLUMNS = ("yhat_i", "e_i", "h_ii", "semistudentized_i", "studentized_i", "qq_expected_i")
_UNEQUAL = T("误差的方差随 x 而变", "the error variance changes with x")
_EQUAL = T("没有证据表明误差的方差随 x 而变", "nothing shows that the error variance changes with x")


def residuals(script: Script) -> Blocks:
    yield Heading(T("残差", "Residuals"))
    data = script.solution.exercise.data
    if data is None:
        yield T("逐点的残差及其检验需要原始数据。", "The residuals and their tests need the raw data.")
        return
    yield from _row_table(script, data)
    if script.has("qq_corr"):
        yield Display(f"qq_corr = {script.cell('qq_corr')}", script.found.sheet["qq_corr"].title)
        yield T(
            "k 是残差从小到大的秩。这个相关系数越接近 1，越支持正态假定。",
            "k is the residual's rank. The nearer this correlation is to 1, the better for normality.",
        )
    yield from script.explain("qq_corr")
    yield from _brown_forsythe(script)
    yield Heading(T("Breusch-Pagan 检验", "Breusch-Pagan test"))
    if script.has("bp"):
        yield T(
            "$H0$：误差的方差为常数（要求 n 较大）。", "$H0$: the error variance is constant. The test is for large n."
        )
        yield Display(f"bp_ssr = {script.cell('bp_ssr')}", script.found.sheet["bp_ssr"].title)
        yield from script.work("bp", "bp_crit", "bp_p")
    yield from script.decide("bp", "bp_crit", _UNEQUAL, _EQUAL)
    yield from script.explain("bp")


def _row_table(script: Script, data: Data) -> Blocks:
    rows, formulas = script.solution.rows, script.found.sheet
    names = [name for name in _ROW_COLUMNS if any(value is not None for value in rows.get(name, ()))]
    yield from (Display(f"{name} = {formulas[name].routes[0]}", formulas[name].title) for name in names)

    def cells(row: int) -> tuple[Cell, ...]:
        worked = (
            "-" if (value := rows[name][row]) is None else figure(value, 4 + (name == "yhat_i")) for name in names
        )
        return figure_in_full(data.x[row]), figure_in_full(data.y[row]), *worked

    yield Table(tuple(map(cells, range(min(len(data.x), _ROWS_LISTED)))), tuple(map(math, ("x_i", "y_i", *names))))
    if len(data.x) > _ROWS_LISTED:
        yield T(
            "只列出前 {count} 行，全部结果见 --json。", "These are the first {count} rows; --json gives them all."
        ).fill(count=_ROWS_LISTED)
    if "studentized_i" not in names:
        yield T("残差全为 0，无法学生化。", "Every residual is 0, so none can be studentized.")
    elif None in rows["studentized_i"]:
        yield T(
            "第 {row} 个观测的杠杆值为 1：直线必定穿过它，所以它没有学生化残差。",
            "Observation {row} has leverage 1: the line must pass through it, so it has no studentized residual.",
        ).fill(row=rows["studentized_i"].index(None) + 1)


def _brown_forsythe(script: Script) -> Blocks:
    yield Heading(T("Brown-Forsythe 检验", "Brown-Forsythe test"))
    if script.has("bf_t"):
        split = script.solution.exercise.split
        yield T(
            "$H0$：误差的方差为常数。x 小于 {split} 的为第 1 组，其余为第 2 组；d 是残差与本组残差中位数之差的绝对值。",
            "$H0$: the error variance is constant. Group 1 has x below {split} and group 2 the rest; "
            "d is a residual's distance from its group's median.",
        ).fill(split=script.cell("xbar") if split is None else figure_in_full(split))
        groups = tuple((k, *(script.cell(f"bf_{name}{k}") for name in ("n", "median", "dbar", "ss"))) for k in "12")
        header = (T("组", "Group"), "n", T("残差中位数", "Median"), math("dbar"), math("Σ (d_i - dbar)^2"))
        yield Table(groups, header)
        yield from script.work("bf_t", "bf_crit", "bf_p")
    yield from script.decide("bf_t", "bf_crit", _UNEQUAL, _EQUAL)
    yield from script.explain("bf_t")


def lack_of_fit(script: Script) -> Blocks:
    yield Heading(T("失拟检验", "Lack of fit"))
    if script.has("sspe", "levels"):
        yield T(
            "$H0$：回归函数是直线。x 有 {c} 个水平。",
            "$H0$: the regression function is a straight line. x has {c} levels.",
        ).fill(c=script.cell("levels"))
        if "sspe" not in script.found.used:
            yield Display(f"sspe = ΣΣ (y_ij - ybar_j)^2 = {script.cell('sspe')}", script.found.sheet["sspe"].title)
    yield from script.work("sspe", "sslf", "mslf", "mspe", "lof_F")
    if script.has("lof_F"):
        cell = script.cell
        rows = (
            (
                T("失拟", "Lack of fit"),
                cell("sslf"),
                cell("df_lf"),
                cell("mslf"),
                cell("lof_F"),
                p_value(script, "lof_p"),
            ),
            (T("纯误差", "Pure error"), cell("sspe"), cell("df_pe"), cell("mspe"), "", ""),
            (T("残差", "Error"), cell("sse"), cell("df"), cell("mse"), "", ""),
        )
        yield Table(rows, ANOVA_HEADER)
        yield from script.work("lof_F_crit")
    curved, straight = (
        T("直线拟合不足", "a straight line does not fit"),
        T("没有失拟的证据", "there is no sign of lack of fit"),
    )
    yield from script.decide("lof_F", "lof_F_crit", curved, straight)
    yield from script.explain("lof_F")


def box_cox(script: Script) -> Blocks:
    yield Heading(T("Box-Cox 变换", "Box-Cox transformation"))
    formulas, errors = script.found.sheet, script.solution.box_cox
    if "boxcox_lambda" not in formulas:
        yield T("Box-Cox 变换只用于有截距的模型。", "Box-Cox is for the model with an intercept.")
    yield from script.explain("boxcox_lambda")
    if not errors:
        return
    yield Display(f"geometric_mean = {script.cell('geometric_mean')}", formulas["geometric_mean"].title)
    for name in ("boxcox_i", "boxcox_log_i"):
        yield Display(f"{name} = {formulas[name].routes[0]}", formulas[name].title)
    best = script.values["boxcox_lambda"]
    listed_powers = [power for power in errors if (2 * power).denominator == 1 or power == best]
    yield Table(tuple((figure(power), figure(errors[power])) for power in listed_powers), (math("lambda"), math("sse")))
    yield T(
        "在 −2，−1.9，…，2 中，{best} 使 w 对 x 回归的 $sse$ 最小。",
        "Of −2, −1.9, …, 2, the regression of w on x has the least $sse$ at {best}.",
    ).fill(best=math(f"lambda = {figure(best)}"))


def simultaneous(script: Script) -> Blocks:
    yield Heading(T("同时置信区间", "Simultaneous intervals"))
    if script.has("joint_b0_lo", "joint_b1_lo"):
        yield from script.work("joint_b0_interval", "joint_b1_interval")
        together = T(
            "这两个区间同时成立的置信度不低于 {level}。",
            "The two intervals hold together with confidence at least {level}.",
        )
        yield together.fill(level=script.confidence)
    else:
        yield from script.explain("joint_b0_interval", "joint_b1_interval")
    yield from script.work("W", "B", "S")
    if not script.solution.points:
        yield T(
            "给出新的 x 值（--at）即可求均值与预测的同时区间。",
            "Give new values of x (--at) for families of means and predictions.",
        )
    for point in script.solution.points:
        yield from _family_at(script, point)
    for rivals, family in ((("B", "W"), T("均值", "the means")), (("B", "S"), T("预测", "the predictions"))):
        if script.has(*rivals):
            choice = T(
                "{family}的区间可取 {both} 中较小的 {least}。",
                "For {family}, the smaller of {both} may be used: {least}.",
            )
            least = min(rivals, key=script.values.__getitem__)
            yield choice.fill(family=family, both=listed(rivals, en=" and "), least=least)


def _family_at(script: Script, point: Deduction) -> Blocks:
    stems = ("wh", "bonf_mean", "bonf_pred", "scheffe_pred")
    if "xh" in point.values:
        yield T("在 {where} 处：", "At {where}:").fill(where=math(f"xh = {figure(point.values['xh'], 40)}"))
    yield from script.work(*(f"{stem}_interval" for stem in stems), at=point)
    yield from script.explain("bonf_mean_interval", at=point)
