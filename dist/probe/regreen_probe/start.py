"""What happens first. It imports little, since nothing before `send_to` keeps its bytecode."""

from __future__ import annotations

import gc

from . import bytecode, launch
from .events import Events
from .plan import read_plan
from .sources import Sources

plan = read_plan(launch.take_plan_file())
events = Events.to_file(plan.events)
sources = Sources(plan)

sources.redirect_installed_copies()
events.send("hello", **launch.describe(), compiled=bytecode.pytest_is_compiled())
bytecode.send_to(plan.bytecode, sources)

# Collecting pytest's own objects again and again is a sixth of a short run. A server has to find them all.
if not plan.serve:
    gc.freeze()
