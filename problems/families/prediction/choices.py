"""The choices that follow a calculation on prediction."""

from problems.setting import Concept, Right, Wrong
from solutions_engine.text import T

AS_M_GROWS = Concept(
    T("当 $m$ 无限增大时，这个区间", "As $m$ grows without limit, this interval"),
    Right(
        T("趋于均值的置信区间", "tends to the confidence interval for the mean"),
        T("$1/m$ 趋于 0，只剩下估计回归直线的误差。", "$1/m$ vanishes, which leaves the error in the fitted line."),
    ),
    Wrong(
        T("缩成一点", "shrinks to a point"),
        T("$Var(yhat_h)$ 不随 $m$ 变化，只有增大 $n$ 才能使它减小。", "$Var(yhat_h)$ falls with $n$, not with $m$."),
        "all-over-m",
    ),
    Wrong(
        T("趋于个别值的预测区间", "tends to the prediction interval for one observation"),
        T("那是 $m = 1$ 的情形。", "That is the case $m = 1$."),
        "m-forgotten",
    ),
    Wrong(T("越来越宽", "grows ever wider"), T("观测越多，平均值越稳定。", "A mean of more observations varies less.")),
    hint=T("看方差中哪一项含 $m$。", "See which term of the variance holds $m$."),
    derivation="var-pred-mean",
    id="limit",
)


def room_to_control(quantile: str) -> Concept:
    return Concept(
        T("这类控制问题有解，要求 $y$ 的允许范围满足", "Such a problem has a solution only if"),
        Right(
            f"y_high - y_low > 2 {quantile} s",
            T("允许范围必须比预测区间宽。", "The limits must be wider apart than the prediction interval."),
        ),
        Wrong(
            f"y_high - y_low > {quantile} s",
            T("这只是预测区间长度的一半。", "That is only half the prediction interval's length."),
        ),
        Wrong(
            f"y_high - y_low < 2 {quantile} s",
            T("范围比预测区间还窄时，$x$ 取何值都达不到要求。", "No $x$ fits an interval into narrower limits."),
        ),
        Wrong(
            f"y_high - y_low > 2 {quantile} s/sqrt(n)",
            T("要控制的是个别值，不是均值。", "It is one value that must be held, not a mean."),
            "mean-for-prediction",
        ),
        id="condition",
        hint=T("预测区间必须整个落在允许范围内。", "The whole prediction interval must fit inside the limits."),
    )
