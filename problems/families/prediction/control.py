"""控制问题: where to hold x so that y stays within limits."""

from math import ceil, floor, log10

from problems.chance import plain
from problems.setting import Question, Right, Wrong, family
from solutions_engine.formulas import figure
from solutions_engine.text import T, math


@family("control", T("控制问题", "The control problem"), topic="prediction")
def control(q: Question) -> None:
    spread = q.pick("sse", "mse")
    q.sample(n=range(30, 51), show=["b0", "b1", spread])
    alpha, s = q.level(0.05, 0.05, 0.1), q.value("s")
    centre = q.value("ybar") + q.between(-0.5, 0.5) * s
    half, step = q.between(2.6, 3.4) * s, 10.0 ** floor(log10(s))
    low, high = plain(floor((centre - half) / step) * step), plain(ceil((centre + half) / step) * step)
    q.require(low > 0)
    q.give(y_low=low, y_high=high)
    aim = T(
        "现要以 {level} 的概率把{y}控制在 {limits} 内。样本量较大，可用正态近似。",
        "The {y} is to stay within {limits} with probability {level}. As $n$ is large, use the normal approximation.",
    )
    q.say(aim.fill(level=q.confidence(), y=q.story.y.name, limits=math(f"({figure(low)}, {figure(high)})")))
    q.ask("s", 2)
    prompt = T("{x}应控制在什么范围内？", "Within what range must the {x} be held?").fill(x=q.story.x.name)
    idea = T(
        "令预测区间的下限等于 $y_low$、上限等于 $y_high$，分别解出 $x$。",
        "Set the lower prediction limit to $y_low$ and the upper to $y_high$, and solve each for $x$.",
    )
    q.interval("control", 6, prompt, idea=idea)
    quantile = f"u({figure(1 - alpha / 2)})"
    q.choice(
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
        hints=[T("预测区间必须整个落在允许范围内。", "The whole prediction interval must fit inside the limits.")],
    )
