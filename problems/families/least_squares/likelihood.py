"""The maximum likelihood estimate of σ², beside the unbiased one."""

from problems.families.shared.phrases import UNBIASED_VARIANCE
from problems.families.shared.written_out import short
from problems.setting import Question, Right, Wrong, family
from problems.setting.figures import Mistakes
from solutions_engine.document import Display
from solutions_engine.formulas.formula import NOT_NEGATIVE
from solutions_engine.text import T, math

_LIKELIEST = T("求 $σ²$ 的最大似然估计 $sigma2_mle$。", "Find the maximum likelihood estimate $sigma2_mle$ of $σ²$.")
_MAXIMIZE = T(
    "对数似然为 $-(n/2) ln(2 π σ²) - SSE/(2 σ²)$，令它对 $σ²$ 的导数为 0。",
    "The log-likelihood is $-(n/2) ln(2 π σ²) - SSE/(2 σ²)$. Set its derivative in $σ²$ to 0.",
)


@family("mle-variance", T("σ² 的最大似然估计", "The maximum likelihood estimate of σ²"), topic="least-squares")
def mle_variance(q: Question) -> None:
    q.pick(_from_sums, _from_sums, _from_the_unbiased, _from_the_likeliest)(q)
    _moment(q)
    _coefficients(q)


def _from_sums(q: Question) -> None:
    q.sample(n=range(6, 21), show=q.pick(["lxx", "lxy", "lyy"], ["lxx", "b1", "lyy"], ["ssto", "ssr"]))
    q.ask("sse", marks=2)
    q.ask("sigma2_mle", 2, _LIKELIEST, idea=_MAXIMIZE)
    q.ask("mse", 2, UNBIASED_VARIANCE)


def _from_the_unbiased(q: Question) -> None:
    q.sample(n=range(6, 21))
    name = q.pick("mse", "s")
    q.show(name, digits=2)
    slips = {"df-n": "n mse", "df-n-1": "(n-1) mse"} | ({"s-for-mse": "(n-2) s"} if name == "s" else {})
    q.define("sse", q.sheet["sse"].title, "(n-2) mse", mistakes=slips, within=NOT_NEGATIVE)
    q.ask(
        "sse",
        2,
        idea=T("均方乘以自由度就是平方和。", "A sum of squares is its mean square times its degrees of freedom."),
    )
    q.ask("sigma2_mle", 2, _LIKELIEST, idea=_MAXIMIZE)
    invariance = T("由最大似然估计的不变性，开平方即可。", "Maximum likelihood is invariant, so take the square root.")
    q.define(
        "sigma_mle",
        T("$σ$ 的最大似然估计", "maximum likelihood estimate of $σ$"),
        "sqrt(sigma2_mle)",
        mistakes={"mle-unbiased": "sqrt(mse)", "no-square-root": "sigma2_mle"},
        shown="sigmahat_ML",
        within=NOT_NEGATIVE,
    )
    q.ask("sigma_mle", 2, T("求 $σ$ 的最大似然估计。", "Find the maximum likelihood estimate of $σ$."), idea=invariance)


def _from_the_likeliest(q: Question) -> None:
    q.sample(n=range(6, 21))
    q.show(sigma2_mle=short(q.value("sigma2_mle")))
    slips = {"mle-unbiased": "(n-2) sigma2_mle"}
    q.define("sse", q.sheet["sse"].title, "n sigma2_mle", mistakes=slips, within=NOT_NEGATIVE, derivation="mle")
    q.ask("sse", 3, idea=_MAXIMIZE)
    q.ask("mse", 3, UNBIASED_VARIANCE)


def _moment(q: Question) -> None:
    biased = T(
        "最大似然估计除以 $n$ 而不是自由度，并不是无偏的。",
        "It divides by $n$, not by the degrees of freedom, and so is biased.",
    )
    moments: tuple[tuple[str, str, str, Mistakes], ...] = (
        ("E(sigma2_mle)", "E(SSE)/n", "(n-2) σ²/n", {"assumed-unbiased": ("σ²", biased), "df-n-1": "(n-1) σ²/n"}),
        ("E(sigma2_mle) - σ²", "(n-2) σ²/n - σ²", "-2 σ²/n", {"assumed-unbiased": ("0", biased), "df-n-1": "-σ²/n"}),
        ("Var(sigma2_mle)", "Var(SSE)/n^2", "2 (n-2) σ^4/n^2", {"df-n": "2 σ^4/n", "df-n-1": "2 (n-1) σ^4/n^2"}),
    )
    subject, step, answer, slips = q.one_of(moments)
    law = T(
        "$SSE/σ² ~ chi2(n-2)$；$χ²$ 变量的期望等于自由度，方差是自由度的 2 倍。",
        "$SSE/σ² ~ chi2(n-2)$, and a $χ²$ variable has mean df and variance 2 df.",
    )
    prompt = T(
        "对一般的样本量 $n$，求 {it}（用 $n$、$σ$ 表示）。",
        "For a general sample size $n$, find {it} in terms of $n$ and $σ$.",
    )
    q.formula(
        subject,
        answer,
        3,
        prompt.fill(it=math(subject)),
        id="moment",
        hints=[
            T("把它写成 $SSE$ 的倍数，再用 $SSE$ 的分布。", "Write it as a multiple of $SSE$, whose law you know."),
            law,
            math(f"{subject} = {step}"),
        ],
        terms=["n", "sigma"],
        mistakes=slips,
        solution=(law, Display(f"{subject} = {step} = {answer}")),
        derivation="mle",
    )


def _coefficients(q: Question) -> None:
    same = T(
        "对任何 $σ²$，使正态似然最大都等价于使 $Σ (y_i - beta0 - beta1 x_i)^2$ 最小。",
        "For any $σ²$, the normal likelihood is greatest where $Σ (y_i - beta0 - beta1 x_i)^2$ is least.",
    )
    q.choice(
        T(
            "$beta0$、$beta1$ 的最大似然估计与最小二乘估计有何关系？",
            "How do the maximum likelihood estimates of $beta0$ and $beta1$ compare with least squares?",
        ),
        Right(T("在本题的正态假定下完全相同", "With these normal errors they are the same"), same),
        Wrong(
            T("无论误差服从什么分布都相同", "They are the same whatever the law of the errors"),
            T(
                "似然函数取决于分布，例如拉普拉斯误差给出最小一乘估计。",
                "The likelihood depends on the law: Laplace errors lead to least absolute deviations.",
            ),
        ),
        Wrong(
            T("只有 $σ²$ 已知时才相同", "They are the same only if $σ²$ is known"),
            T("使似然最大的系数与 $σ²$ 的取值无关。", "The best coefficients do not depend on $σ²$."),
        ),
        Wrong(
            T("只在大样本下近似相同", "They agree only approximately, in large samples"),
            T("两者满足同一组正规方程，对任何 $n$ 都相等。", "Both solve the same normal equations, at any $n$."),
        ),
        id="coefficients",
        hints=[
            T(
                "写出对数似然，看系数出现在哪一项。",
                "Write the log-likelihood, and see which term holds the coefficients.",
            )
        ],
        derivation="mle",
    )
