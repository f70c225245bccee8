"""Creates the experiment that a request names."""

from __future__ import annotations

from typing import Any

from regreen_probe.sources import Sources

from .base import Experiment
from .behaviour import Behaviour
from .effects import Sharing
from .evaluating import Evaluating
from .expectations.experiment import Expectations
from .forcing import Forcing
from .reaching import Reaching
from .replay.experiment import Replay
from .shapes import Profiling

_KINDS: dict[str, type[Experiment]] = {
    "sharing": Sharing,
    "profile": Profiling,
    "lines": Reaching,
    "force": Forcing,
    "evaluate": Evaluating,
    "behaviour": Behaviour,
    "replay": Replay,
    "expectations": Expectations,
}


def experiment_for(request: dict[str, Any], sources: Sources) -> Experiment:
    return _KINDS[request["kind"]](request, sources)
