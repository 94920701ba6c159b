"""Why gradient descent is far from the lowest loss, and which settings would mend that."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from .default_rate import default_rate, ends_well, good_rate
from .fast_forward import FastForward
from .forecast import USUAL_EPOCHS, CheckTime, Forecast, affordable_epochs, run_like, weights_of
from .hyperparameters import MAX_EPOCHS
from .look_ahead import next_update
from .stopping import NEAR_LOWEST
from .training import Run

Trend = Literal["swings", "grows", "crawls"]
Cause = Literal["rate", "scales", "start", "epochs", "points"]
Cure = dict[str, Any]

_PROBE_MICROSECONDS, _MOST_PROBED_EPOCHS = 20_000, 200
_LONGEST_CURE_MICROSECONDS = 30_000_000
_ZERO_START = {"start": "given", "weights": None}


class Diagnosis(BaseModel):
    """What keeps a run from the lowest loss."""

    model_config = ConfigDict(frozen=True, use_attribute_docstrings=True)

    trend: Trend
    """What the loss does."""
    cause: Cause
    cure: Cure
    """The settings to change. Empty if none was found that would help."""
    message: str
    """The same in words."""


def trend_of(run: Run, check_time: CheckTime = lambda: False) -> Trend | None:
    """None for a run that is near the lowest loss, or has no loss."""
    if run.diverged:
        return "grows"
    if not run.seeks_lowest_loss:
        # A network has no known lowest loss, but one that ends above its start has gone wrong.
        is_spent = run.rule.loss and run.status == "max_epochs"
        return "swings" if is_spent and _has_risen(run) else None
    if run.model.loss - run.lowest_loss <= NEAR_LOWEST:
        return None
    if not (losses := _coming_losses(run, check_time)):
        return "grows"
    quarter = 1 + len(losses) // 4
    if min(losses[-quarter:]) > max(10 * _loss_at_start(run), (1 + 1e-6) * max(losses[:quarter])):
        return "grows"
    # What tiny steps would gain in the same time is lost to the size of the real ones.
    forecast = Forecast(run, weights_of(run), check_time)
    crawl = forecast.crawl(run.model.learning_rate, len(losses) - 1)
    swing = max(losses[-quarter:]) - run.lowest_loss - crawl
    return "swings" if _has_risen(run) or swing > max(crawl, NEAR_LOWEST / 2) else "crawls"


def _loss_at_start(run: Run) -> float:
    return Run(run.points, run.settings).model.loss


def _has_risen(run: Run) -> bool:
    return run.model.loss > _loss_at_start(run) + NEAR_LOWEST


def _coming_losses(run: Run, check_time: CheckTime) -> list[float]:
    """Now, and after each of some more epochs. Empty if those diverge."""
    epochs = min(max(affordable_epochs(run, _PROBE_MICROSECONDS), 2), _MOST_PROBED_EPOCHS)
    # The least tolerance has the loss noted after each epoch.
    changes = {"learning_rate": run.model.learning_rate, "max_epochs": epochs, "tolerance": 5e-324}
    probe = run_like(run, weights_of(run), **changes)
    fast, losses = FastForward(probe, is_watched=False), [probe.model.loss]
    while probe.can_advance:
        check_time()
        if not fast.advance(None, lambda: True):
            next_update(probe)
        if probe.order.ends_epoch(probe.visits):
            losses.append(probe.losses[-1])
    return [] if probe.diverged else losses


def diagnose(run: Run, check_time: CheckTime = lambda: False) -> Diagnosis | None:
    """Of a run that has ended far from the lowest loss, or is on its way to such an end."""
    if run.status == "running" and not _will_end_far(run, check_time):
        return None
    if not (trend := trend_of(run, check_time)):
        return None
    cause, cure, rate = _find_cure(run, trend, check_time)
    # A run can do some of both, and the way that the rate has to move tells which matters.
    if cause == "rate" and rate and trend != "grows":
        trend = "swings" if rate < run.model.learning_rate else "crawls"
    changes = {name: value for name, value in cure.items() if value != getattr(run.settings, name)}
    message = " ".join([_symptom(run, trend), _explanation(run, trend, cause), _advice(changes)])
    return Diagnosis(trend=trend, cause=cause, cure=changes, message=message)


def _will_end_far(run: Run, check_time: CheckTime) -> bool:
    if not run.seeks_lowest_loss or run.model.loss - run.lowest_loss <= NEAR_LOWEST:
        return False
    # A low epoch limit is no fault until the run has reached it.
    forecast, epochs = Forecast(run, weights_of(run), check_time), _epochs_allowed(run)
    return not ends_well(forecast, run.model.learning_rate, epochs)


def _epochs_allowed(run: Run) -> int:
    return max(run.settings.max_epochs, USUAL_EPOCHS)


def _find_cure(run: Run, trend: Trend, check_time: CheckTime) -> tuple[Cause, Cure, float | None]:
    """The smallest change that ends near the lowest loss, with its rate. Or else a guess."""
    settings, epochs = run.settings, _epochs_allowed(run)
    usual_rate: Cure = {"learning_rate": run.rule.learning_rate}
    if not run.seeks_lowest_loss:
        is_high = run.model.learning_rate > (run.rule.learning_rate or 0)
        return ("rate", usual_rate, None) if is_high else ("scales", {"standardise": True}, None)

    def changed(cure: Cure) -> tuple[Run, Forecast]:
        other = Run(run.points, settings.model_copy(update=cure))
        return other, Forecast(other, weights_of(other), check_time)

    unchanged, own_forecast = changed({})
    scaled = usual_rate | {"standardise": True}
    at_zero = usual_rate | _ZERO_START | ({"bias": 0.0} if settings.learn_bias else {})
    candidates: list[tuple[Cause, Cure]] = []
    if trend == "crawls" and epochs > settings.max_epochs:
        candidates += [("epochs", {})]
    if settings.learning_rate:
        candidates += [("rate", usual_rate)]
    if not settings.standardise:
        candidates += [("scales", scaled)]
    if weights_of(unchanged).any():
        candidates += [("start", at_zero), ("start", at_zero | scaled)]
    for cause, cure in candidates:
        other, forecast = changed(cure)
        rate = other.settings.learning_rate or default_rate(other, check_time)
        if ends_well(forecast, rate, epochs):
            return cause, cure | {"max_epochs": epochs}, rate
    cause = "epochs" if trend == "crawls" else "rate"
    for more in (10 * epochs, 100 * epochs):
        is_bearable = more <= min(MAX_EPOCHS, affordable_epochs(run, _LONGEST_CURE_MICROSECONDS))
        if is_bearable and (found := good_rate(unchanged, own_forecast, more)):
            return cause, {"learning_rate": found, "max_epochs": more}, None
    return (
        ("rate", usual_rate, None)
        if settings.learning_rate and trend != "crawls"
        else ("points", {}, None)
    )


def _symptom(run: Run, trend: Trend) -> str:
    if run.diverged:
        return "Training diverged: the next update would take a weight beyond ±1e9."
    if not run.seeks_lowest_loss:
        return f"The mean loss swings: it is {run.model.loss:.4g}, which is above its start."
    does = {"swings": "swings", "grows": "grows", "crawls": "only crawls down"}[trend]
    figures = f"it is {run.model.loss:.4g}, and the lowest is {round(run.lowest_loss, 9):.4g}"
    return f"The mean loss {does}: {figures}."


def _explanation(run: Run, trend: Trend, cause: Cause) -> str:
    rate = f"a rate of {run.model.learning_rate:g}"
    if cause == "rate" and trend == "crawls":
        return f"At {rate}, the steps are too short. Use a higher learning_rate."
    return {
        "rate": f"At {rate}, each step overshoots. Use a lower learning_rate.",
        "scales": "The columns' scales leave no learning rate that suits them all.",
        "start": "The start weights are too far from the best ones.",
        "epochs": f"At this pace, max_epochs={run.settings.max_epochs} is too few.",
        "points": "On these points the lowest loss takes very large weights.",
    }[cause]


def _advice(cure: Cure) -> str:
    if not cure:
        return "No setting was found that would mend it."
    changes = (
        f"the default {k}" if value is None else f"{k}={value!r}" for k, value in cure.items()
    )
    return f"Try {' and '.join(changes)}."
