"""Turns off the options that would change what a rerun means, or write into the checkout."""

from __future__ import annotations

import random
import sys

import pytest

from regreen_probe.plan import Plan

_NEUTRAL: dict[str, object] = {
    # Every selected test runs, once.
    "maxfail": 0,
    "continue_on_collection_errors": True,
    "lf": False,
    "failedfirst": False,
    "newfirst": False,
    "stepwise": False,
    "stepwise_skip": False,
    "testmon": False,
    "reruns": 0,
    "force_reruns": None,
    "looponfail": False,
    "usepdb": False,
    # No reports are written.
    "xmlpath": None,
    "htmlpath": None,
    "json_report": False,
    "report_log": None,
    # Tracebacks name every frame and hold no values of locals.
    "tbstyle": "short",
    "showlocals": False,
    "fulltrace": False,
    "color": "no",
}
_NO_WORKERS: dict[str, object] = {"numprocesses": 0, "dist": "no", "distload": False, "tx": []}
_NO_SNAPSHOT_UPDATES = {"update_snapshots": False, "snapshot_update": False, "force_regen": False}


class HypothesisSeed:
    """Does what --hypothesis-seed does. That option imports Hypothesis even if no test uses it."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_call(self) -> None:
        core = sys.modules.get("hypothesis.core")
        if core and getattr(core, "global_force_seed", 0) is None:
            vars(core)["global_force_seed"] = self._seed


def switch_off_coverage(early_config: pytest.Config) -> None:
    """pytest-cov starts before the options are final, and would replace the probe's tracer."""
    early_config.known_args_namespace.cov_source = []


def uses_workers(config: pytest.Config) -> bool:
    return getattr(config.option, "numprocesses", None) not in (None, 0, 1)


def neutralize(config: pytest.Config, plan: Plan) -> None:
    chosen = vars(config.option)
    neutral = {
        **_NEUTRAL,
        **({} if plan.parallel else _NO_WORKERS),
        **({} if plan.updates_snapshots else _NO_SNAPSHOT_UPDATES),
    }
    chosen.update({name: value for name, value in neutral.items() if name in chosen})
    if plan.records_warnings:
        chosen["pythonwarnings"] = [*(chosen.get("pythonwarnings") or []), "default"]
    # Keep a seed that the user set: it may be what triggers the failure.
    of_workers = {"hypothesis_seed": str(plan.seed)} if plan.parallel else {}
    for name, seed in {"randomly_seed": plan.seed, **of_workers}.items():
        if name in chosen and chosen[name] in (None, "default", "last"):
            chosen[name] = seed
    if str(chosen.get("random_order_seed")).startswith("default:"):
        chosen["random_order_seed"] = f"default:{plan.seed}"
    # Parameters that are generated randomly at import time must get the same ids in every run.
    random.seed(plan.seed)
    config._inicache["cache_dir"] = plan.cache
