"""The loop, a point at a time. Any model's part can stand in for the linear one."""

from collections.abc import Iterator

import numpy as np

from ...core.models.base import Diverged
from ...core.randomness import draws, permutation
from ...core.readout import predict
from ...core.stopping import level_off
from . import hooks, level, model, rules, run, settings, stopping, triggers
from .averaged import accumulate
from .inputs import X, d, dead_zone, eta, n, tie, y  # noqa: F401 (a decaying rate replaces eta)
from .linear import learn, score, w
from .pocket import after_update

if run.stop in (stopping.no_errors, stopping.small_loss) or settings.rule == "batch":

    def mistakes() -> list[int]:
        if level:
            return np.flatnonzero(predict(score(X) - level, tie, dead_zone) != y).tolist()
        elif model.outputs == 1:
            return np.flatnonzero(predict(score(X), tie, dead_zone) != y).tolist()
        else:
            return np.flatnonzero(triggers(score(X), y)).tolist()


if run.watches_loss:

    def mean_loss() -> float:
        loss = model.rule.loss.of(score(X), d).sum() / n
        if settings.penalty:
            loss += settings.penalty * np.vdot(w, w) / 2
        return float(loss)


if settings.order == "random_mistake":

    def random_mistakes() -> Iterator[int]:
        for _ in range(n):
            wrong = mistakes()
            yield wrong[draws(settings.seed, updates, 1)[0] % len(wrong)]


if run.stop is not stopping.at_once:

    def make_update(rows: list[int]) -> None:
        global updates
        if run.rule.decays:
            global eta
            eta = model.learning_rate / (updates + 1)
        learn(rows)
        updates += 1
        if "after_update" in hooks:
            after_update()

    def train() -> None:
        global epoch
        if run.watches_loss and run.seeks_lowest_loss:
            # The lowest loss of any line was found beforehand.
            losses, lowest = [mean_loss()], run.lowest_loss
        while epoch < run.order.last_epoch:
            if run.stop is stopping.no_errors:
                if not mistakes():
                    return
            if run.stop is stopping.clean_epoch:
                epoch, before = epoch + 1, updates
            else:
                epoch += 1
            if settings.rule == "batch":
                if "accumulate" in hooks:
                    accumulate(n - 1)
                if run.rule.trigger is rules.on_every_point:
                    rows = list(range(n))
                else:
                    rows = mistakes()
                if rows:
                    make_update(rows)
                if "accumulate" in hooks:
                    accumulate(1)
                if settings.max_updates:
                    if updates == run.last_update:
                        return
            else:
                if settings.order == "shuffle":
                    order = permutation(settings.seed, epoch, n).tolist()
                elif settings.order == "shuffle_once":
                    order = permutation(settings.seed, 1, n).tolist()
                elif settings.order == "random_mistake":
                    order = random_mistakes()
                elif settings.order == "manual":
                    order = settings.picks
                else:
                    order = range(n)
                for i in order:
                    if run.rule.trigger is rules.on_every_point:
                        make_update([i])
                    elif model.outputs > 1:
                        if triggers(score(X[i]), y[i]):
                            make_update([i])
                    else:
                        if predict(score(X[i]), tie, dead_zone) != y[i]:
                            make_update([i])
                    if "accumulate" in hooks:
                        accumulate(1)
                    if run.stop is stopping.no_errors:
                        if not mistakes():
                            return
                    if settings.max_updates:
                        if updates == run.last_update:
                            return
            if run.stop is stopping.clean_epoch:
                if updates == before:
                    return
            if run.watches_loss and run.stop is stopping.small_loss:
                if mean_loss() < settings.tolerance and not mistakes():
                    return
            elif run.watches_loss:
                losses = [*losses[-2:], mean_loss()]
                if level_off(losses, lowest, settings.tolerance, epochs=settings.max_epochs):
                    return


epoch, updates = run.epochs, run.updates
if run.rule.loss:
    try:
        train()
    except Diverged:
        print("diverged: True")
elif run.stop is not stopping.at_once:
    train()
