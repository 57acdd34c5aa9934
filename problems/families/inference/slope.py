"""Testing the slope against zero, and its confidence interval."""

from problems.families.shared.phrases import UNBIASED_VARIANCE, ask_t
from problems.setting import Question, family
from solutions_engine.text import T


@family("slope-test", T("斜率的 t 检验", "The t test of the slope"), topic="inference")
def slope_test(q: Question) -> None:
    q.sample(n=range(6, 17), strength="mixed")
    q.show("lxx", "lxy", q.pick("lyy", "lyy", "ssto", "sse"))
    q.ask("b1", marks=2)
    q.ask("mse", 3, UNBIASED_VARIANCE)
    ask_t(q, "t_b1", 3, "beta1")
    q.decide("t_b1", "t_crit", marks=2)


@family("slope-interval", T("斜率的置信区间", "A confidence interval for the slope"), topic="inference")
def slope_interval(q: Question) -> None:
    figures = q.pick(["lxx", "lxy", "lyy"], ["lxx", "lxy", "sse"], ["lxx", "lxy", "ssto", "ssr"])
    q.sample(n=range(6, 21), show=figures, strength=q.pick("strong", "mixed"))
    q.level()
    q.ask("b1", marks=2)
    q.ask("mse", 2, UNBIASED_VARIANCE)
    q.ask("se_b1", marks=2)
    q.interval("b1", marks=4)
