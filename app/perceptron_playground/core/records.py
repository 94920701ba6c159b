"""A run's steps as flat records, a row each of a data frame."""

from collections.abc import Mapping
from decimal import localcontext
from typing import Any

import numpy as np

from .exact.arithmetic import UNROUNDED
from .models.linear import LinearModel
from .models.observer import Observer
from .models.report import Detail
from .readout import UNDECIDED
from .steps import By, outcome_of, take_steps
from .training import Run

Record = dict[str, Any]


def _by_class(name: str, value: Any) -> Record:
    """A list has a value for each class."""
    if isinstance(value, list):
        return {f"class{k}_{name}": each for k, each in enumerate(value)}
    return {name: value}


def _flat(report: Mapping[str, Any], prefix: str = "") -> Record:
    if isinstance(report.get("bias"), list):
        record: Record = {}
        for k, (weights, bias) in enumerate(zip(report["weights"], report["bias"], strict=True)):
            record |= _flat({"weights": weights, "bias": bias}, f"class{k}_")
    else:
        record = {f"w{i}": weight for i, weight in enumerate(report.get("weights", []), 1)}
        record |= {"bias": report["bias"]} if "bias" in report else {}
    record |= {name: report[name] for name in ("errors", "loss") if name in report}
    return {prefix + name: value for name, value in record.items()}


def _score(run: Run, row: int) -> Any:
    """As it is worked by hand, since the model's own is only an estimate."""
    model = run.model
    if isinstance(model, LinearModel) and model.is_exact:
        with localcontext(UNROUNDED):
            return (np.asarray(model.x[row] @ model.w + model.b, float) + 0.0).tolist()
    return (model.score(np.array([row]))[0] + 0.0).tolist()


def _point_records(run: Run, labels: list[Any]) -> list[Record]:
    records: list[Record] = []
    model, classes, unmoved = run.model, run.model.y.tolist(), (0 * run.model.d).tolist()
    # Otherwise a report can differ from one point to the next with no update between them.
    is_steady = type(run.observer) is Observer and not model.weighs_points
    standing: Record = {}
    while run.can_advance:
        rows = run.upcoming()[:1]
        row = int(rows[0])
        score, predicted = _score(run, row), int(model.readout.predict(model.score(rows))[0])
        made = run.advance()
        used = made.coefficients[made.rows == row].tolist() if made else []
        if made or not (standing and is_steady):
            outcome = outcome_of(run, None, Detail(only=[row]))
            standing = {"alpha": outcome["alpha"][0]} if "alpha" in outcome else {}
            standing |= _flat(outcome) | _flat(outcome.get("kept", {}), "kept_")
        records.append(
            {
                "step": len(records) + 1,
                "epoch": run.epochs,
                "point": row,
                **_by_class("score", score),
                "prediction": None if predicted == UNDECIDED else labels[predicted],
                "label": labels[classes[row]],
                **_by_class("coefficient", used[0] if used else unmoved[row]),
                **standing,
            }
        )
    return records


def records_of(run: Run, by: By, labels: list[Any]) -> list[Record]:
    """Takes the run to its end. `labels` names the classes."""
    if by == "point":
        return _point_records(run, labels)
    records: list[Record] = []
    while run.can_advance:
        for step in take_steps(run, by, 10_000, detail=True, sparse=True):
            record: Record = {"step": len(records) + 1, "epoch": step["epoch"]}
            if by == "update" and run.settings.rule == "online":
                record["point"] = step["points"][0]
                record |= _by_class("coefficient", step["coefficients"][0])
                record |= {"alpha": step["alpha"][0]} if "alpha" in step else {}
            records.append(record | _flat(step) | _flat(step.get("kept", {}), "kept_"))
    return records
