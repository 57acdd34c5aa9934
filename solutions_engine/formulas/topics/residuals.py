"""What belongs to one observation: its weight, leverage, residual and normal score."""

from solutions_engine.formulas.formula import CORRELATION, NOT_NEGATIVE, POSITIVE, SHARE, Entry, Formula
from solutions_engine.formulas.topics.least_squares import SLOPE_WEIGHT
from solutions_engine.text import T

FITTED = T("拟合值", "fitted value")
RESIDUAL = T("残差", "residual")
HAT_WEIGHT = T("拟合值中各观测的权", "weight of one observation in another's fitted value")
LEVERAGE = T("杠杆值", "leverage")

OBSERVATION: tuple[Entry, ...] = (
    Formula(
        "k_i",
        SLOPE_WEIGHT,
        routes=("(x_i - xbar)/lxx",),
        derivation="b1-linear",
        mistakes={"xi-not-centred": "x_i/lxx"},
        diagnoses={
            "xi-not-centred": T(
                "公式里是离差 $x_i - xbar$，不是 $x_i$ 本身。",
                "The formula takes the deviation $x_i - xbar$, not $x_i$ itself.",
            )
        },
    ),
    Formula(
        "h_ij",
        HAT_WEIGHT,
        routes=("1/n + (x_i - xbar)(x_j - xbar)/lxx",),
        derivation="hat-weights",
        mistakes={"no-1-over-n": "(x_i - xbar)(x_j - xbar)/lxx"},
    ),
    Formula(
        "h_ii",
        LEVERAGE,
        routes=("1/n + (x_i - xbar)^2/lxx",),
        range=SHARE,
        derivation="hat-weights",
        mistakes={"no-1-over-n": "(x_i - xbar)^2/lxx", "xi-not-centred": "1/n + x_i^2/lxx"},
    ),
    Formula(
        "yhat_i",
        FITTED,
        routes=("b0 + b1 x_i",),
        derivation="normal-equations",
        mistakes={"intercept-forgotten": "b1 x_i"},
    ),
)


def residuals(weighted: bool = False, origin: bool = False) -> tuple[Entry, ...]:
    per_weight, scaled = ("/w_i", "sqrt(w_i) e_i") if weighted else ("", "e_i")
    return (
        Formula(
            "e_i",
            RESIDUAL,
            routes=("y_i - yhat_i",),
            mistakes={"residual-sign": "yhat_i - y_i"},
            diagnoses={
                "residual-sign": T(
                    "残差是观测值减拟合值，符号反了。", "A residual is observed minus fitted; your sign is reversed."
                )
            },
        ),
        Formula(
            "var_e_i",
            T("残差的方差", "variance of a residual"),
            routes=(f"sigma^2 (1 - h_ii){per_weight}",),
            range=NOT_NEGATIVE,
            derivation="origin-var-e" if origin else "var-e",
            mistakes={"leverage-ignored": f"sigma^2{per_weight}", "leverage-added": f"sigma^2 (1 + h_ii){per_weight}"},
            diagnoses={
                "leverage-ignored": T(
                    "残差的方差比误差的小，要乘 $1 - h_ii$。",
                    "A residual varies less than the error: the factor $1 - h_ii$ is missing.",
                ),
                "leverage-added": T(
                    "残差用 $1 - h_ii$；加号属于新观测的预测误差。",
                    "A residual takes $1 - h_ii$. The plus sign belongs to predicting a new observation.",
                ),
            },
        ),
        Formula(
            "cov_e_ij",
            T("两个残差的协方差", "covariance of two residuals"),
            routes=("-sigma^2 h_ij/w_j" if weighted else "-sigma^2 h_ij",),
            derivation="origin-cov-e" if origin else "cov-e",
            mistakes={"covariance-zero": "0"} | ({} if weighted else {"covariance-sign": "sigma^2 h_ij"}),
        ),
        Formula(
            "semistudentized_i",
            T("半学生化残差", "semistudentized residual"),
            routes=(f"{scaled}/sqrt(mse)", f"{scaled}/s"),
            mistakes={"mse-for-s": f"{scaled}/mse"},
        ),
        Formula(
            "studentized_i",
            T("学生化残差", "studentized residual"),
            routes=(f"{scaled}/sqrt(mse (1 - h_ii))", f"{scaled}/(s sqrt(1 - h_ii))"),
            derivation="origin-var-e" if origin else "var-e",
            mistakes={
                "leverage-ignored": f"{scaled}/sqrt(mse)",
                "leverage-added": f"{scaled}/sqrt(mse (1 + h_ii))",
                "no-square-root": f"{scaled}/(mse (1 - h_ii))",
            },
        ),
    )


NORMALITY: tuple[Entry, ...] = (
    Formula("rank_i", T("残差从小到大的秩", "rank of the residual, from the smallest"), range=POSITIVE),
    Formula(
        "qq_expected_i",
        T("正态假定下残差的期望值", "expected value of the residual under normality"),
        routes=("sqrt(mse) u((rank_i - 0.375)/(n + 0.25))",),
        mistakes={
            "qq-unscaled": "u((rank_i - 0.375)/(n + 0.25))",
            "mse-for-s": "mse u((rank_i - 0.375)/(n + 0.25))",
            "qq-position": "sqrt(mse) u(rank_i/(n + 1))",
        },
        diagnoses={
            "qq-unscaled": T(
                "这是标准正态分位数，还要乘 $sqrt(mse)$。",
                "That is the standard normal score. Multiply it by $sqrt(mse)$.",
            ),
            "qq-position": T(
                "第 k 小的残差对应的概率是 $(k - 0.375)/(n + 0.25)$。",
                "The k-th smallest residual takes the probability $(k - 0.375)/(n + 0.25)$.",
            ),
        },
    ),
    Formula(
        "qq_corr",
        T("残差与其期望值的相关系数", "correlation of residuals and expected values"),
        range=CORRELATION,
    ),
)
