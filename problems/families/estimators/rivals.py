"""Estimators of the slope other than least squares, with their means and variances."""

from msgspec import Struct

from problems.families.estimators.general_model import CONSTANT_SQUARED
from problems.setting import Mistakes
from solutions_engine.text import T


class Rival(Struct, frozen=True):
    """Each step is the mean or the variance half worked out. The variance is σ² times the `factor`."""

    estimator: str
    mean_step: str
    mean: str
    variance_step: str
    factor: str
    mistakes: Mistakes


_ADD = T("独立变量之差的方差是方差之和。", "The variances of independent terms add, even in a difference.")
_SHARED = T(
    "$ybar$ 中含有这个观测，两者的协方差是 $σ²/n$。", "$ybar$ holds this observation: their covariance is $σ²/n$."
)

# fmt: off
RIVALS = (
    Rival("(y_n - y_1)/(x_n - x_1)", "(beta1 x_n - beta1 x_1)/(x_n - x_1)", "beta1",
          "(Var(y_n) + Var(y_1))/(x_n - x_1)^2", "2/(x_n - x_1)^2",
          {"variances-subtracted": ("0", _ADD), "coefficient-not-squared": ("2/(x_n - x_1)", CONSTANT_SQUARED)}),
    Rival("(y_n + y_2 - 2 y_1)/(x_n + x_2 - 2 x_1)", "beta1 (x_n + x_2 - 2 x_1)/(x_n + x_2 - 2 x_1)", "beta1",
          "(Var(y_n) + Var(y_2) + 4 Var(y_1))/(x_n + x_2 - 2 x_1)^2", "6/(x_n + x_2 - 2 x_1)^2",
          {"coefficient-not-squared": ("4/(x_n + x_2 - 2 x_1)^2", CONSTANT_SQUARED)}),
    Rival("(y_n - ybar)/(x_n - xbar)", "(beta1 x_n - beta1 xbar)/(x_n - xbar)", "beta1",
          "(Var(y_n) + Var(ybar) - 2 Cov(y_n, ybar))/(x_n - xbar)^2", "(1 - 1/n)/(x_n - xbar)^2",
          {"covariance-zero": ("(1 + 1/n)/(x_n - xbar)^2", _SHARED)}),
    Rival("ybar/xbar", "(beta0 + beta1 xbar)/xbar", "beta1 + beta0/xbar", "Var(ybar)/xbar^2", "1/(n xbar^2)",
          {"coefficient-not-squared": ("1/(n xbar)", CONSTANT_SQUARED), "sd-for-se": "1/xbar^2"}),
    Rival("sum_xy/sum_xx", "(Σ x_i (beta0 + beta1 x_i))/sum_xx", "beta1 + beta0 n xbar/sum_xx",
          "(Σ x_i^2 Var(y_i))/sum_xx^2", "1/sum_xx",
          {"coefficient-not-squared": ("sum_x/sum_xx^2", CONSTANT_SQUARED)}),
    Rival("(Σ (x_i - xbar) y_i)/sum_xx", "(Σ (x_i - xbar)(beta0 + beta1 x_i))/sum_xx", "beta1 lxx/sum_xx",
          "(Σ (x_i - xbar)^2 Var(y_i))/sum_xx^2", "lxx/sum_xx^2",
          {"coefficient-not-squared": ("lxx/sum_xx", CONSTANT_SQUARED)}),
    Rival("y_n/x_n", "(beta0 + beta1 x_n)/x_n", "beta1 + beta0/x_n", "Var(y_n)/x_n^2", "1/x_n^2",
          {"coefficient-not-squared": ("1/x_n", CONSTANT_SQUARED)}),
)
# fmt: on
