"""Testing the slope against zero, and its confidence interval."""

from problems.setting import Question, family
from solutions_engine.text import T


@family("slope-test", T("斜率的 t 检验", "The t test of the slope"), topic="inference")
def slope_test(q: Question) -> None:
    q.sample(n=range(6, 17), show=["lxx", "lxy", "lyy"], strength="mixed")
    q.ask("b1", marks=2)
    q.ask("mse", 3, T("求 $σ²$ 的无偏估计。", "Find the unbiased estimate of $σ²$."))
    q.ask(
        "t_b1",
        3,
        T(
            "检验 $H0: beta1 = 0$，$H1: beta1 ≠ 0$，求 $t$ 统计量。",
            "Find $t$ for testing $H0: beta1 = 0$ against $H1: beta1 ≠ 0$.",
        ),
    )
    q.decide("t_b1", "t_crit", marks=2)


@family("slope-interval", T("斜率的置信区间", "A confidence interval for the slope"), topic="inference")
def slope_interval(q: Question) -> None:
    figures = q.pick(["lxx", "lxy", "lyy"], ["lxx", "lxy", "sse"], ["lxx", "lxy", "ssto", "ssr"])
    q.sample(n=range(6, 21), show=figures, strength=q.pick("strong", "mixed"))
    q.level()
    q.ask("b1", marks=2)
    q.ask("mse", 2, T("求 $σ²$ 的无偏估计。", "Find the unbiased estimate of $σ²$."))
    q.ask("se_b1", marks=2)
    q.interval("b1", marks=4)
