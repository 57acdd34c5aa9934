"""The maximum likelihood estimate of σ², beside the unbiased one."""

from problems.families.least_squares.choices import LIKELIEST_COEFFICIENTS
from problems.families.shared.written_out import short
from problems.setting import NOT_NEGATIVE, Mistakes, Question, family
from solutions_engine.text import T

_LIKELIEST = T("求 $σ²$ 的最大似然估计 $sigma2_mle$。", "Find the maximum likelihood estimate $sigma2_mle$ of $σ²$.")
_MAXIMIZE = T(
    "对数似然为 $-(n/2) ln(2 π σ²) - SSE/(2 σ²)$，令它对 $σ²$ 的导数为 0。",
    "The log-likelihood is $-(n/2) ln(2 π σ²) - SSE/(2 σ²)$. Set its derivative in $σ²$ to 0.",
)
_BIASED = T(
    "最大似然估计除以 $n$ 而不是自由度，并不是无偏的。",
    "It divides by $n$, not by the degrees of freedom, and so is biased.",
)
_LAW = T(
    "最大似然估计是 $SSE/n$，而 $SSE/σ² ~ chi2(n-2)$；$χ²$ 变量的期望等于自由度，方差是自由度的 2 倍。",
    "The estimate is $SSE/n$, where $SSE/σ² ~ chi2(n-2)$. A $χ²$ variable has mean df and variance 2 df.",
)
# What is asked, its first step, the answer and its mistakes.
_MOMENTS: tuple[tuple[str, str, str, Mistakes], ...] = (
    ("E(sigma2_mle)", "E(SSE)/n", "(n-2) σ²/n", {"assumed-unbiased": ("σ²", _BIASED), "df-n-1": "(n-1) σ²/n"}),
    ("E(sigma2_mle) - σ²", "(n-2) σ²/n - σ²", "-2 σ²/n", {"assumed-unbiased": ("0", _BIASED), "df-n-1": "-σ²/n"}),
    ("Var(sigma2_mle)", "Var(SSE)/n^2", "2 (n-2) σ^4/n^2", {"df-n": "2 σ^4/n", "df-n-1": "2 (n-1) σ^4/n^2"}),
)


@family("mle-variance", T("σ² 的最大似然估计", "The maximum likelihood estimate of σ²"), topic="least-squares")
def mle_variance(q: Question) -> None:
    q.pick(_from_sums, _from_sums, _from_the_unbiased, _from_the_likeliest)(q)
    subject, step, answer, slips = q.one_of(_MOMENTS)
    prompt = T(
        f"对一般的样本量 $n$，求 ${subject}$（用 $n$、$σ$ 表示）。",
        f"For a general sample size $n$, find ${subject}$ in terms of $n$ and $σ$.",
    )
    q.formula(
        subject,
        answer,
        3,
        prompt,
        id="moment",
        hints=[
            T("把它写成 $SSE$ 的倍数，再用 $SSE$ 的分布。", "Write it as a multiple of $SSE$, whose law you know."),
            _LAW,
            f"{subject} = {step}",
        ],
        solution=[_LAW, f"{subject} = {step} = {answer}"],
        terms=["n", "sigma"],
        mistakes=slips,
        derivation="mle",
    )
    q.concept(LIKELIEST_COEFFICIENTS)


def _from_sums(q: Question) -> None:
    q.sample(n=range(6, 21), show=q.pick(["lxx", "lxy", "lyy"], ["lxx", "b1", "lyy"], ["ssto", "ssr"]))
    q.ask("sse", 2)
    q.ask("sigma2_mle", 2, _LIKELIEST, idea=_MAXIMIZE)
    q.ask("mse", 2)


def _from_the_unbiased(q: Question) -> None:
    q.sample(n=range(6, 21))
    name = q.pick("mse", "s")
    q.show(name, digits=2)
    slips = {"df-n": "n mse", "df-n-1": "(n-1) mse"} | ({"s-for-mse": "(n-2) s"} if name == "s" else {})
    q.redefine("sse", "(n-2) mse", mistakes=slips)
    q.ask("sse", 2, idea=T("均方乘以自由度就是平方和。", "A sum of squares is its mean square times its df."))
    q.ask("sigma2_mle", 2, _LIKELIEST, idea=_MAXIMIZE)
    q.define(
        "sigma_mle",
        T("$σ$ 的最大似然估计", "maximum likelihood estimate of $σ$"),
        "sqrt(sigma2_mle)",
        mistakes={"mle-unbiased": "sqrt(mse)", "no-square-root": "sigma2_mle"},
        shown="sigmahat_ML",
        within=NOT_NEGATIVE,
    )
    invariance = T("由最大似然估计的不变性，开平方即可。", "Maximum likelihood is invariant, so take the square root.")
    q.ask("sigma_mle", 2, T("求 $σ$ 的最大似然估计。", "Find the maximum likelihood estimate of $σ$."), idea=invariance)


def _from_the_likeliest(q: Question) -> None:
    q.sample(n=range(6, 21))
    q.show(sigma2_mle=short(q.value("sigma2_mle")))
    q.redefine("sse", "n sigma2_mle", mistakes={"mle-unbiased": "(n-2) sigma2_mle"}, derivation="mle")
    q.ask("sse", 3, idea=_MAXIMIZE)
    q.ask("mse", 3)
