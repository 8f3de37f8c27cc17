import math

import pytest
from scipy.special import betaincinv
from scipy.stats import t

from arena.quantiles import beta_quantile, t_critical

COUNTS = [1, 2, 3, 7, 20, 61, 500, 10_000]


@pytest.mark.parametrize("probability", [0.001, 0.01, 0.05, 0.5, 0.975])
def test_beta_quantiles_are_scipys(probability):
    for a in COUNTS:
        for b in COUNTS:
            assert beta_quantile(a, b, probability) == pytest.approx(betaincinv(a, b, probability), rel=1e-10)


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
