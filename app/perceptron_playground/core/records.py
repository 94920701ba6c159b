"""A run's steps as flat records, a row each of a data frame."""

from collections.abc import Mapping
from typing import Any

from .steps import By, take_steps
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


def records_of(run: Run, by: By) -> list[Record]:
    """Takes the run to its end."""
    records: list[Record] = []
    while run.can_advance:
        for step in take_steps(run, by, 10_000, detail=True, sparse=True):
            record: Record = {"step": len(records) + 1, "epoch": step["epoch"]}
            if by == "point" or (by == "update" and run.settings.rule == "online"):
                record["point"] = step["points"][0]
                record |= _by_class("coefficient", step["coefficients"][0])
                record |= {"alpha": step["alpha"][0]} if "alpha" in step else {}
            records.append(record | _flat(step) | _flat(step.get("kept", {}), "kept_"))
    return records
