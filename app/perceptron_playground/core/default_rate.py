"""The learning rate of a rule that leaves it to the points."""

import math

import numpy as np

from .forecast import USUAL_EPOCHS, CheckTime, Forecast, weights_of
from .points import MAX_VALUE
from .stopping import NEAR_LOWEST
from .training import Run

_MOST_RUNGS, _MOST_GROWTH = 12, 250
_MOST_TRIALS = 4


def default_rate(run: Run, check_time: CheckTime = lambda: False) -> float:
    """The safe rate, unless a run from zero would end far from the lowest loss and another not."""
    if not run.seeks_lowest_loss:
        return run.model.safe_rate
    forecast = Forecast(run, np.zeros_like(weights_of(run)), check_time)
    return good_rate(run, forecast, USUAL_EPOCHS) or run.model.safe_rate


def good_rate(run: Run, forecast: Forecast, epochs: int) -> float | None:
    """The nearest to the safe rate that ends near the lowest loss, if possible by a margin."""
    safe = run.model.safe_rate
    if ends_well(forecast, safe, epochs):
        return safe
    likely, trials, too_high = {}, 0, min(1.01 * _MOST_GROWTH * safe, MAX_VALUE)
    for rate in _rates_around(safe):
        if rate >= too_high or (crawl := forecast.crawl(rate, epochs)) > 1.5 * NEAR_LOWEST:
            continue
        # On separable points, long steps take a way of their own, which only the real run shows.
        is_long = rate > safe and run.lowest_loss == 0 and run.settings.rule == "online"
        if is_long and trials < _MOST_TRIALS:
            trials += 1
            if (gap := forecast.trial(rate, epochs)) is not None and gap <= NEAR_LOWEST:
                return rate
            if gap is not None:
                continue
        low, high = forecast.gap(rate, epochs)
        if high <= 0.8 * NEAR_LOWEST and rate < safe:
            return rate
        if low <= NEAR_LOWEST:
            likely[rate] = high
        elif low - crawl > NEAR_LOWEST:
            too_high = rate
    for rate in sorted(likely, key=lambda rate: max(likely[rate], NEAR_LOWEST))[:_MOST_TRIALS]:
        gap = forecast.trial(rate, epochs)
        if (likely[rate] if gap is None else gap) <= NEAR_LOWEST:
            return rate
    return None


def ends_well(forecast: Forecast, rate: float, epochs: int) -> bool:
    """Where the forecast leaves that in doubt, the run is made."""
    low, high = forecast.gap(rate, epochs)
    real = forecast.trial(rate, epochs) if low <= NEAR_LOWEST < high else None
    return (math.sqrt(low * high) if real is None else real) <= NEAR_LOWEST


def _rates_around(rate: float) -> list[float]:
    """Of …, 0.01, 0.02, 0.05, 0.1, …, from the nearest to the farthest."""
    lead, _, exponent = f"{rate:.0e}".partition("e")
    own = 3 * int(exponent) + "125".index(lead)
    rungs = (own + side * away for away in range(1, _MOST_RUNGS + 1) for side in (-1, 1))
    return [float(f"{'125'[rung % 3]}e{rung // 3}") for rung in rungs]
