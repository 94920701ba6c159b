"""Timing, and the printing of a figure beside its target."""

import time

missed = []


def seconds(*works, rounds=5):
    """The best time of each, taken in turns so that all meet the same machine."""
    times = [[] for _ in works]
    for _ in range(rounds):
        for work, own in zip(works, times, strict=True):
            began = time.perf_counter()
            work()
            own.append(time.perf_counter() - began)
    return [min(own) for own in times]


def report(name, value, unit, detail, *, least=None, most=None):
    is_met = (least is None or value >= least) and (most is None or value <= most)
    target = f"≥ {least}" if least is not None else f"≤ {most}" if most is not None else "none"
    if not is_met:
        missed.append(name)
    print(
        f"{'ok    ' if is_met else 'MISSED'} {name}: {value:.3g}{unit} (target {target}; {detail})",
        flush=True,
    )
