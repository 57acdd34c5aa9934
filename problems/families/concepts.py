"""The families of concept questions. Consecutive seeds run through all of a family's questions."""

from problems.concepts import (
    anova,
    basics,
    correlation,
    estimators,
    inference,
    lack_of_fit,
    least_squares,
    origin,
    prediction,
    residuals,
    simultaneous,
    transformations,
)
from problems.concepts.entries import Concept
from problems.problem import Tier
from problems.setting import Family, Question
from solutions_engine.text import T

_SAMPLE = T("设 $y_i$ 是来自 $N(mu, σ²)$ 的容量为 $n$ 的样本。", "The $y_i$ are a sample of size $n$ from $N(mu, σ²)$.")
_LINE = T(
    "设 $y_i = beta0 + beta1 x_i + eps_i$，误差独立同服从 $N(0, σ²)$。",
    "Let $y_i = beta0 + beta1 x_i + eps_i$, with independent $N(0, σ²)$ errors.",
)
_ORIGIN = T(
    "设 $y_i = beta1 x_i + eps_i$（过原点），误差独立同服从 $N(0, σ²)$。",
    "Let $y_i = beta1 x_i + eps_i$ (through the origin), with independent $N(0, σ²)$ errors.",
)
_LEVELS = T(
    "考虑直线回归的失拟检验：$x$ 取 $c$ 个水平，共 $n$ 次观测。",
    "A line is tested for lack of fit, with $n$ observations at $c$ levels of $x$.",
)


def _choices(
    id: str, title: T, topic: str, concepts: tuple[Concept, ...], setting: T | None = _LINE, tier: Tier = "core"
) -> Family:
    def set_one(q: Question) -> None:
        concept = concepts[q.seed % len(concepts)]
        prompt = setting + concept.prompt if setting else concept.prompt
        q.asks += concept.also
        q.choice(prompt, *concept.options, hints=[concept.hint], derivation=concept.derivation)

    return Family(f"concept-{id}", topic, tier, T("选择题：{it}", "Concepts: {it}").fill(it=title), set_one)


SAMPLING = _choices("sampling", T("抽样分布", "sampling"), "basics", basics.SAMPLING, _SAMPLE)
REASONING = _choices("reasoning", T("统计推断", "statistical reasoning"), "basics", basics.REASONING, None)
SUMS = _choices("fit", T("最小二乘法", "least squares"), "least-squares", least_squares.SUMS)
MODEL = _choices("model", T("回归模型", "the model"), "least-squares", least_squares.MODEL)
MOMENTS = _choices("moments", T("估计量的方差", "estimators' variances"), "estimators", estimators.MOMENTS)
LAWS = _choices("laws", T("估计量的分布", "estimators' laws"), "estimators", estimators.LAWS)
SQUARES = _choices("squares", T("平方和", "sums of squares"), "anova", anova.SQUARES)
FIT = _choices("r2", T("拟合优度", "goodness of fit"), "anova", anova.FIT)
CORRELATION = _choices("correlation", T("相关系数", "correlation"), "anova", correlation.CORRELATION, None)
TESTS = _choices("tests", T("显著性检验", "tests"), "inference", inference.TESTS)
INTERVALS = _choices("intervals", T("置信区间", "intervals"), "inference", inference.INTERVALS)
PREDICTING = _choices("prediction", T("估计与预测", "prediction"), "prediction", prediction.PREDICTING)
WIDTHS = _choices("widths", T("预测的精度", "precision of a prediction"), "prediction", prediction.WIDTHS)
RESIDUALS = _choices("residuals", T("残差", "residuals"), "residuals", residuals.RESIDUALS)
CHECKS = _choices("diagnostics", T("回归诊断", "diagnostics"), "residuals", residuals.CHECKS, None, "extended")
LACK_OF_FIT = _choices(
    "lack-of-fit", T("失拟检验", "lack of fit"), "lack-of-fit", lack_of_fit.LACK_OF_FIT, _LEVELS, "extended"
)
CURVES = _choices("curves", T("曲线的线性化", "curves"), "transformations", transformations.LINEARISING, None)
BOX_COX = _choices(
    "box-cox",
    T("变换的选择", "choosing a transformation"),
    "transformations",
    transformations.BOX_COX,
    None,
    "extended",
)
JOINT = _choices("joint", T("联合推断", "joint intervals"), "simultaneous", simultaneous.FAMILIES, tier="extended")
ORIGIN = _choices("origin", T("过原点回归", "through the origin"), "origin", origin.ORIGIN, _ORIGIN)
