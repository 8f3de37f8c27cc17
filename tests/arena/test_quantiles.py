import math
from fractions import Fraction

import pytest
from scipy.special import betaincinv
from scipy.stats import t

from arena.stats.quantiles import beta_quantile, posterior_quantile, t_critical

COUNTS = [1, 2, 3, 7, 20, 61, 500, 10_000]


@pytest.mark.parametrize("probability", [0.001, 0.01, 0.05, 0.5, 0.975])
def test_beta_quantiles_are_scipys(probability):
    for a in COUNTS:
        for b in COUNTS:
            assert beta_quantile(a, b, probability) == pytest.approx(betaincinv(a, b, probability), rel=1e-10)


@pytest.mark.parametrize("passes", [0, 1, 2, 7, 40])
@pytest.mark.parametrize("failures", [0, 1, 2, 4, 33])
def test_a_posterior_quantile_is_the_nearest_float(passes, failures):
    n, found = passes + failures + 1, posterior_quantile(passes, failures, 0.01)

    def cdf_halfway(towards):
        x = (Fraction(found) + Fraction(math.nextafter(found, towards))) / 2
        return sum(math.comb(n, k) * x**k * (1 - x) ** (n - k) for k in range(passes + 1, n + 1))

    assert cdf_halfway(0) <= Fraction(0.01) <= cdf_halfway(1)


def test_critical_values_of_t_are_scipys():
    # SciPy's older releases are good to about eight digits here.
    for degrees in [*range(1, 200), 1000, 100_000]:
        assert t_critical(degrees, 0.95) == pytest.approx(t.ppf(0.975, degrees), rel=1e-8)


def test_closed_forms():
    assert t_critical(1, 0.95) == pytest.approx(math.tan(0.475 * math.pi), rel=1e-12)
    assert beta_quantile(9, 1, 0.01) == pytest.approx(0.01 ** (1 / 9), rel=1e-14)


@pytest.mark.parametrize("arguments", [(0, 1, 0.5), (1, -1, 0.5), (1, 1, 0), (1, 1, 1), (math.nan, 1, 0.5)])
def test_what_has_no_quantile_is_refused(arguments):
    with pytest.raises(ValueError, match="no quantile"):
        beta_quantile(*arguments)
