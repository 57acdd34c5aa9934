"""The sentences that all questions share."""

from collections.abc import Iterable

from problems.marking.rounding import TABLE_DECIMALS
from solutions_engine.formulas import Quantile, figure
from solutions_engine.text import T, listed, math

_ASSUME = T("设 {line}，误差独立同服从 $N(0, σ²)$。", "Assume {line}, with independent $N(0, σ²)$ errors.")
_WITH_INTERCEPT = _ASSUME.fill(line=math("y = beta0 + beta1 x + ε"))
MODEL_SENTENCES = {
    "intercept": _WITH_INTERCEPT,
    "null": _WITH_INTERCEPT,
    "replicates": _WITH_INTERCEPT,
    "known-intercept": _WITH_INTERCEPT,
    "origin": _ASSUME.fill(line=math("y = beta1 x + ε")),
    "weighted": T(
        "设 $y_i = beta1 x_i + eps_i$，误差相互独立且 $eps_i ~ N(0, σ²/w_i)$。",
        "Assume $y_i = beta1 x_i + eps_i$, with independent errors $eps_i ~ N(0, σ²/w_i)$.",
    ),
}

FOUR_DIGITS = T("结果保留四位有效数字。", "Give four significant digits.")
IN_TERMS = T(
    "结果用模型参数及只与 $x$ 有关的量（如 $n$、$xbar$、$lxx$）表示。",
    "Answer in terms of the parameters and of what the $x_i$ fix, such as $n$, $xbar$ and $lxx$.",
)
LINEAR_TREND = T("$y$ 与 $x$ 之间有线性关系", "$y$ has a linear trend in $x$")

# Every book writes these alike. The others get their name in words, since books disagree on what SSR or S_e means.
_NEED_NO_WORDS = {"n", "m", "xbar", "ybar", "lxx", "lxy", "lyy", "alpha", "sigma", "xh"}


def spaced(text: T) -> T:
    """The text as it follows a Chinese word: after a space, if it opens with a letter or a formula."""
    opening = next((piece for piece in text.pieces("zh") if piece), "")
    return T(" {text}", "{text}").fill(text=text) if not isinstance(opening, str) or opening < "⺀" else text


def titled(title: T | None, formula: str) -> T:
    """The quantity in words and in symbols, unless the words hold its letter already, as in "F statistic"."""
    if title is None:
        return math(formula)
    if {"F": "F", "t": "t", "t_b1": "t", "p": "p"}.get(formula) in title.en.replace("-", " ").split():
        return title
    # "the mean of x x̄" needs its symbol set apart.
    english = "{title} ({formula})" if title.en.endswith((" x", " y")) else "{title} {formula}"
    return T("{title} {formula}", english).fill(title=title, formula=math(formula))


def figures_sentence(figures: Iterable[tuple[str, T | None, str, str]], is_worked_out: bool) -> T:
    """Each figure comes as its name, title, look and value."""
    items = [
        titled(None if name in _NEED_NO_WORDS or name.startswith("sum_") else title, f"{look} = {value}")
        for name, title, look, value in figures
    ]
    sentence = (
        T("经计算得{all}。", "The data give {all}.") if is_worked_out else T("已知{all}。", "It is known that {all}.")
    )
    return sentence.fill(all=spaced(listed(items, zh="，")))


def table_entries(quantiles: Iterable[Quantile]) -> T:
    def entry(quantile: Quantile) -> T:
        p = quantile.p if round(quantile.p, 6) == quantile.p else round(quantile.p, 4)
        return math(f"{quantile._replace(p=p).source} = {quantile.value:.{TABLE_DECIMALS[quantile.law]}f}")

    return T("附表：{all}。", "From tables: {all}.").fill(all=listed(map(entry, sorted(quantiles)), zh="，"))


def percent(share: float) -> str:
    return f"{figure(100 * share)}%"
