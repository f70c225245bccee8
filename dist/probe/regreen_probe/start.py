"""The probe's start-up, under any runner. A cold server stays in this module, and only its forks go on."""

from __future__ import annotations

import gc
import os
import time

import regreen_sandbox

# Import little here, since modules imported before `send_to` get no cached bytecode.
from . import bytecode, launch
from .events import Events
from .importing import report_imports
from .plan import read_plan
from .sources import Sources

# The sandbox is already installed, unless the command has replaced PYTHONPATH.
regreen_sandbox.install()
plan = read_plan(launch.take_plan_file())
events = Events.to_file(plan.events)
sources = Sources(plan)

sources.redirect_installed_copies()
events.send("hello", **launch.describe(), compiled=bytecode.pytest_is_compiled())
while plan.resume_file and not os.path.exists(plan.resume_file):
    time.sleep(0.005)
bytecode.send_to(plan.bytecode, sources)

if plan.spawns:
    from .experiments import choose
    from .forks.spawning import serve_spawns

    plan = serve_spawns(events, sources)
    events = Events.to_file(plan.events)
    events.send("hello", **launch.describe(), compiled=True)

forks = cold_request = None
if plan.serve:
    # Imported once here, rather than in every fork.
    from .experiments import choose  # noqa: F401
    from .forks.coldserver import serve_cold
    from .forks.requests import Forks

    forks = Forks(events)
    cold_request = serve_cold(forks, events, sources)
else:
    report_imports(events)
    # Repeated garbage collection of the runner's own objects takes a sixth of a short run.
    gc.freeze()
experiment = None
if plan.experiment:
    from .experiments.choose import experiment_for

    # Created now, so that it also sees what modules do at import time.
    experiment = experiment_for(plan.experiment, sources)
if cold_request:
    _tests = cold_request["tests"]
    plan = plan._replace(select=_tests, first=_tests, stop_at_failure=cold_request["stop_at_failure"])
