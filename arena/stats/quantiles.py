"""Quantiles of the beta and Student's t distributions, which the standard library lacks."""

import math
from decimal import Decimal, localcontext
from functools import lru_cache
from itertools import count

_TINY = 1e-300


def beta_quantile(a: float, b: float, probability: float) -> float:
    """The `x` below which Beta(a, b) has this probability, by bisection down to neighbouring floats."""
    if not (0 < a < math.inf and 0 < b < math.inf and 0 < probability < 1):
        raise ValueError(f"Beta({a}, {b}) has no quantile at {probability}")
    low, high = 0.0, 1.0
    while low < (middle := (low + high) / 2) < high:
        if _beta_cdf(a, b, middle) < probability:
            low = middle
        else:
            high = middle
    return high


@lru_cache(maxsize=4096)
def posterior_quantile(passes: int, failures: int, probability: float) -> float:
    """Of Beta(1 + passes, 1 + failures). It is correctly rounded, and so the same on every machine."""
    a, b = 1 + passes, 1 + failures
    with localcontext(prec=50):
        x = Decimal(beta_quantile(a, b, probability))
        # For whole parameters the CDF is a binomial tail. One step of Newton's method mends the last digits.
        term = math.comb(a + b - 1, a) * x**a * (1 - x) ** (b - 1)
        density, cdf = a * term / x, Decimal(0)
        for k in range(b):
            cdf += term
            term *= (b - 1 - k) * x / ((a + k + 1) * (1 - x))
        return float(x - (cdf - Decimal(probability)) / density)


def t_critical(degrees: int, confidence: float) -> float:
    """The `t` such that Student's distribution lies between `-t` and `t` with this probability."""
    # T² / (degrees + T²) follows Beta(1/2, degrees/2).
    share = beta_quantile(0.5, degrees / 2, confidence)
    return math.sqrt(degrees * share / (1 - share))


def _beta_cdf(a: float, b: float, x: float) -> float:
    """The regularised incomplete beta function, for 0 < x < 1."""
    log_beta = math.lgamma(a) + math.lgamma(b) - math.lgamma(a + b)
    scale = math.exp(a * math.log(x) + b * math.log1p(-x) - log_beta)
    # The fraction converges quickly only on this side, and symmetry gives the other.
    if x < (a + 1) / (a + b + 2):
        return scale / (a * _continued_fraction(a, b, x))
    return 1 - scale / (b * _continued_fraction(b, a, 1 - x))


def _continued_fraction(a: float, b: float, x: float) -> float:
    """1 + d₁/(1 + d₂/(1 + ...)) for the incomplete beta function, by Lentz's method."""
    value, numerator_ratio, denominator_ratio = 1.0, 1.0, 0.0
    for n in count(1):
        m = n // 2
        term = (-(a + m) * (a + b + m) if n % 2 else m * (b - m)) * x / ((a + n - 1) * (a + n))
        numerator_ratio = (1 + term / numerator_ratio) or _TINY
        denominator_ratio = 1 / ((1 + term * denominator_ratio) or _TINY)
        change = numerator_ratio * denominator_ratio
        value *= change
        # An even term can be tiny long before the fraction has converged.
        if n % 2 and abs(change - 1) < 1e-15:
            break
    return value
