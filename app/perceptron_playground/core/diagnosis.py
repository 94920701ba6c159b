"""Why gradient descent is far from the lowest loss, and which settings would mend that."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from . import rules
from .default_rate import default_rate, ends_well, good_rate
from .fast_forward import FastForward
from .forecast import USUAL_EPOCHS, CheckTime, Forecast, affordable_epochs, run_like, weights_of
from .hyperparameters import MAX_EPOCHS
from .look_ahead import next_update
from .settings import Settings
from .stopping import NEAR_LOWEST
from .training import Run

Trend = Literal["swings", "grows", "crawls"]
Cause = Literal[
    "rate", "scales", "start", "epochs", "points", "updates", "decay", "shrink", "penalty"
]
Cure = dict[str, Any]

_PROBE_MICROSECONDS, _MOST_PROBED_EPOCHS = 20_000, 200
_LONGEST_CURE_MICROSECONDS = 30_000_000
_MILD_PENALTY = 0.01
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
        # No lowest loss is known, but a run that ends above its start has gone wrong.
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
    crawl = _onward(run, check_time).crawl(run.model.learning_rate, len(losses) - 1)
    swing = max(losses[-quarter:]) - run.lowest_loss - crawl
    # A rate that has decayed since may leave a risen loss to crawl back.
    has_risen = _has_risen(run) and not run.rule.decays
    return "swings" if has_risen or swing > max(crawl, NEAR_LOWEST / 2) else "crawls"


def _onward(run: Run, check_time: CheckTime) -> Forecast:
    return Forecast(run, weights_of(run), check_time, run.updates)


def _loss_at_start(run: Run) -> float:
    return Run(run.points, run.settings).model.loss


def _has_risen(run: Run) -> bool:
    return run.model.loss > _loss_at_start(run) + NEAR_LOWEST


def _coming_losses(run: Run, check_time: CheckTime) -> list[float]:
    """Now, and after each of some more epochs. Empty if those diverge."""
    epochs = min(max(affordable_epochs(run, _PROBE_MICROSECONDS), 2), _MOST_PROBED_EPOCHS)
    # The least tolerance has the loss noted after each epoch.
    changes = {"learning_rate": run.model.learning_rate, "max_epochs": epochs, "tolerance": 5e-324}
    probe = run_like(run, weights_of(run), run.updates, **changes)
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
    if cause in ("epochs", "updates"):
        trend = "crawls"  # Whatever it does on the way, it only needs longer.
    elif trend != "crawls" and _shrink_factor(run) <= -1:
        cause = "shrink"
    # A run can do some of both, and the way that the rate has to move tells which matters.
    if cause == "rate" and rate and trend != "grows":
        trend = "swings" if rate < run.model.learning_rate else "crawls"
    changes = {name: value for name, value in cure.items() if value != getattr(run.settings, name)}
    message = " ".join(
        [_symptom(run, trend, cause), _explanation(run, trend, cause), _advice(changes)]
    )
    return Diagnosis(trend=trend, cause=cause, cure=changes, message=message)


def _will_end_far(run: Run, check_time: CheckTime) -> bool:
    if not run.seeks_lowest_loss or run.model.loss - run.lowest_loss <= NEAR_LOWEST:
        return False
    # A low limit is no fault until the run has reached it.
    return not ends_well(_onward(run, check_time), run.model.learning_rate, _epochs_allowed(run))


def _epochs_allowed(run: Run) -> int:
    return max(run.settings.max_epochs, USUAL_EPOCHS)


def _points_in_update(run: Run) -> int:
    return run.order.size if run.settings.rule == "batch" else 1


def _shrink_factor(run: Run) -> float:
    """By which the penalty multiplies the weights in the next update."""
    return float(rules.shrink(1, run.rate, _points_in_update(run) * run.settings.penalty))


def _limits(run: Run, epochs: int) -> Cure:
    """That let a run have so many epochs."""
    updates = epochs * run.order.size // _points_in_update(run)
    is_in_the_way = (run.settings.max_updates or updates) < updates
    return {"max_epochs": epochs} | ({"max_updates": None} if is_in_the_way else {})


def _find_cure(run: Run, trend: Trend, check_time: CheckTime) -> tuple[Cause, Cure, float | None]:
    """The smallest change that ends near the lowest loss, with its rate. Or else a guess."""
    settings, epochs = run.settings, _epochs_allowed(run)
    defaults = Settings(model=settings.model)
    usual_rate: Cure = {"learning_rate": defaults.learning_rate}
    if not run.seeks_lowest_loss:
        rate = run.model.learning_rate
        if rate > (defaults.learning_rate or run.model.safe_rate):
            return "rate", usual_rate, None
        if settings.standardise:
            return "rate", {"learning_rate": float(f"{rate / 10:.1g}")}, None
        return "scales", {"standardise": True}, None

    def changed(cure: Cure) -> tuple[Run, Forecast]:
        other = Run(run.points, settings.model_copy(update=cure))
        return other, Forecast(other, weights_of(other), check_time)

    steady = usual_rate | {"decay": "none"}
    scaled = steady | {"standardise": True}
    at_zero = steady | _ZERO_START | ({"bias": 0.0} if settings.learn_bias else {})
    has_died_out = run.rule.decays and trend == "crawls"
    candidates: list[tuple[Cause, Cure]] = []
    if run.status == "max_updates":
        candidates += [("updates", {})]
    elif not run.diverged and epochs > settings.max_epochs:
        candidates += [("epochs", {})]
    if has_died_out and settings.learning_rate:
        candidates += [("decay", {"decay": "none"})]
    elif settings.learning_rate:
        candidates += [("rate", usual_rate)]
    if run.rule.decays:
        candidates += [("decay" if has_died_out else "rate", steady)]
    if settings.penalty > 1:
        candidates += [("penalty", steady | {"penalty": _MILD_PENALTY})]
    if not settings.standardise:
        candidates += [("scales", scaled)]
    if weights_of(Run(run.points, settings)).any():
        candidates += [("start", at_zero), ("start", at_zero | scaled)]
    for cause, cure in candidates:
        other, forecast = changed(cure)
        rate = other.settings.learning_rate or default_rate(other, check_time)
        if ends_well(forecast, rate, epochs):
            return cause, cure | _limits(run, epochs), rate
    cause = "decay" if has_died_out else "epochs" if trend == "crawls" else "rate"
    other, forecast = changed({"decay": "none"})
    for more in (10 * epochs, 100 * epochs):
        is_bearable = more <= min(MAX_EPOCHS, affordable_epochs(run, _LONGEST_CURE_MICROSECONDS))
        if is_bearable and (found := good_rate(other, forecast, more)):
            return cause, steady | {"learning_rate": found} | _limits(run, more), None
    return (
        ("rate", usual_rate, None)
        if settings.learning_rate and trend != "crawls"
        else ("points", {}, None)
    )


def _symptom(run: Run, trend: Trend, cause: Cause) -> str:
    if run.diverged:
        return "Training diverged: the next update would take a weight beyond ±1e9."
    if not run.seeks_lowest_loss:
        return f"The mean loss swings: it is {run.model.loss:.4g}, which is above its start."
    does = {"swings": "swings", "grows": "grows", "crawls": "only crawls down"}[trend]
    does = "was cut short" if cause == "updates" else does
    figures = f"it is {run.model.loss:.4g}, and the lowest is {round(run.lowest_loss, 9):.4g}"
    return f"The mean loss {does}: {figures}."


def _explanation(run: Run, trend: Trend, cause: Cause) -> str:
    rate, penalty = f"a rate of {run.model.learning_rate:g}", f"{run.settings.penalty:g}"
    if cause == "rate" and trend == "crawls":
        return f"At {rate}, the steps are too short. Use a higher learning_rate."
    return {
        "rate": f"At {rate}, each step overshoots. Use a lower learning_rate.",
        "scales": "The columns' scales leave no learning rate that suits them all.",
        "start": "The start weights are too far from the best ones.",
        "epochs": f"At this pace, max_epochs={run.settings.max_epochs} is too few.",
        "points": "On these points the lowest loss takes very large weights.",
        "updates": f"At this pace, max_updates={run.settings.max_updates} is too few.",
        "decay": f"The rate has decayed to {run.rate:.3g}, so the steps die out on the way.",
        "shrink": f"At {rate}, a penalty of {penalty} multiplies the weights by "
        f"{_shrink_factor(run):.4g} in an update, which flips them and does not shrink them.",
        "penalty": f"At a penalty of {penalty}, no rate suits both the weights and the bias.",
    }[cause]


def _advice(cure: Cure) -> str:
    if not cure:
        return "No setting was found that would mend it."
    changes = (
        f"the default {k}" if value is None else f"{k}={value!r}" for k, value in cure.items()
    )
    return f"Try {' and '.join(changes)}."
