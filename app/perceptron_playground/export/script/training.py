"""The loop, a point at a time. Any model's part can stand in for the linear one."""

from collections.abc import Iterator

import numpy as np

from ...core.models.base import Diverged
from ...core.randomness import draws, permutation
from ...core.rules import is_mistake
from . import data, hooks, model, rules, run, settings, stopping
from .averaged import accumulate
from .header import test
from .inputs import X, d, dead_zone, inputs, n, tie
from .linear import learn, score
from .pocket import after_update


def mistakes() -> list[int]:
    return np.flatnonzero(is_mistake(score(X), d, tie, dead_zone)).tolist()


if run.watches_loss:

    def mean_loss() -> float:
        return float(model.rule.loss.of(score(X), d).sum() / n)


if settings.order == "random_mistake":

    def random_mistakes() -> Iterator[int]:
        for _ in range(n):
            wrong = mistakes()
            yield wrong[draws(settings.seed, updates, 1)[0] % len(wrong)]


if run.stop is not stopping.at_once:

    def train() -> None:
        global epoch, updates
        while epoch < run.order.last_epoch:
            if run.stop is stopping.no_errors:
                if not mistakes():
                    return
            if run.stop is stopping.clean_epoch:
                epoch, before = epoch + 1, updates
            elif run.watches_loss:
                epoch, loss = epoch + 1, mean_loss()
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
                    learn(rows)
                    updates += 1
                if "after_update" in hooks:
                    after_update()
                if "accumulate" in hooks:
                    accumulate(1)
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
                        learn([i])
                        updates += 1
                    else:
                        if is_mistake(score(X[i]), d[i], tie, dead_zone):
                            learn([i])
                            updates += 1
                            if "after_update" in hooks:
                                after_update()
                    if "accumulate" in hooks:
                        accumulate(1)
                    if run.stop is stopping.no_errors:
                        if not mistakes():
                            return
            if run.stop is stopping.clean_epoch:
                if updates == before:
                    return
            if run.watches_loss:
                if abs(mean_loss() - loss) < settings.tolerance:
                    return


epoch, updates = run.epochs, run.updates
if run.rule.loss:
    try:
        train()
    except Diverged:
        print("diverged: True")
elif run.stop is not stopping.at_once:
    train()

# The errors.
print(f"epochs: {epoch}\nupdates: {updates}\nerrors: {len(mistakes())}")
if data.test:
    scores = score(inputs(test[:, :-1]))
    print(
        "test_errors:", is_mistake(scores, np.where(test[:, -1] > 0, 1, -1), tie, dead_zone).sum()
    )
