"""Records the calls that lead to chosen functions, and replays them with perturbed arguments.

The perturbations are seeded by the call, so forks with different patches try the same inputs.
"""

from __future__ import annotations

import random
import signal
import sys
from time import process_time
from types import FrameType
from typing import Any, NoReturn

from regreen_probe.sources import Sources

from .base import Experiment
from .calls import Call, Incomparable, Roles, digest, is_deliberate, is_start_of_call
from .effects import outside_effect
from .fingerprint import Fingerprint
from .perturb import Perturber, can_perturb

_MOST_COPIES = 60
_MOST_INNER_CALLS = 4
_MOST_CALLS = 8
_SECONDS_FOR_A_CALL = 0.2
_SECONDS_FOR_AN_INPUT = 0.006


def _give_up(*_: object) -> NoReturn:
    raise Incomparable


class Behaviour(Experiment):
    def __init__(self, request: dict[str, Any], sources: Sources) -> None:
        super().__init__(request, sources)
        self._roles = Roles(request, sources)
        self._calls: list[Call] = []
        self._entry: Call | None = None
        self._copies = self._inner_calls = 0
        self._is_replaying = False
        self._uncopied: list[str] = []
        sys.addaudithook(self._audit)
        signal.signal(signal.SIGVTALRM, _give_up)

    def start(self, test: str) -> None:
        sys.settrace(self._on_call)

    def stop(self) -> None:
        sys.settrace(None)

    def take_finding(self, test: str) -> object:
        distinct = {
            (call.name, call.is_inner, Fingerprint(call.arguments).text): call for call in self._calls
        }
        self._calls, self._entry, self._copies, self._inner_calls = [], None, 0, 0
        calls = list(distinct.values())
        calls = calls[:: -(-len(calls) // _MOST_CALLS) or 1]
        inputs = self.request["inputs"][test]
        deadline = process_time() + inputs * _SECONDS_FOR_AN_INPUT
        outcomes: list[object] = []
        for round_ in range(inputs // max(1, len(calls)) + 1):
            for call in list(calls):
                if process_time() > deadline:
                    return outcomes
                outcome = self._replay(call, round_)
                # A nondeterministic call says nothing about a patch.
                if round_ == 0 and (outcome is None or outcome != self._replay(call, 0)):
                    calls.remove(call)
                elif outcome:
                    outcomes.append(outcome)
        return outcomes

    def _on_call(self, frame: FrameType, event: str, argument: object) -> None:
        role = self._roles.of(frame.f_code)
        if role in ("library", "test") or frame.f_code.co_name == "<lambda>" or not is_start_of_call(frame):
            return
        if frame.f_back and self._roles.of(frame.f_back.f_code) == "test":
            self._entry = self._copy(frame, is_inner=False)
        elif role == "watched" and self._inner_calls < _MOST_INNER_CALLS:
            self._inner_calls += 1
            self._calls += filter(None, [self._copy(frame, is_inner=True)])
        if role == "watched" and self._entry:
            self._calls.append(self._entry)
            self._entry = None

    def _copy(self, frame: FrameType, is_inner: bool) -> Call | None:
        self._copies += 1
        name = f"{self.sources.known(frame.f_code.co_filename)}:{frame.f_code.co_name}"
        # Finding out that arguments are too large takes longer than most calls.
        if self._copies > _MOST_COPIES or self._uncopied.count(name) >= 2:
            return None
        try:
            return Call(frame, name, is_inner)
        except Exception:
            self._uncopied.append(name)
            return None

    def _replay(self, call: Call, round_: int) -> dict[str, object] | None:
        """Round 0 uses the original arguments."""
        self._is_replaying = True
        signal.setitimer(signal.ITIMER_VIRTUAL, _SECONDS_FOR_A_CALL)
        try:
            arguments = call.copy(call.arguments)
            if round_ > 0:
                perturber = Perturber(f"{round_} {Fingerprint(arguments).text}", self.request["constants"])
                at = perturber.random.choice([at for at, each in enumerate(arguments) if can_perturb(each)])
                arguments[at] = perturber.perturb(arguments[at])
            given = digest(call.name + Fingerprint(arguments).text)
            known = {"input": given, "inner": call.name if call.is_inner else None, "perturbed": round_ > 0}
            return {**known, **self._outcome(call, arguments)}
        except BaseException:
            return None
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
            self._is_replaying = False

    def _outcome(self, call: Call, arguments: list[Any]) -> dict[str, object]:
        random.seed(0)
        try:
            result = Fingerprint(call.make(arguments), drain=True).text
        except Exception as error:
            return {"result": type(error).__name__, "raised": "refusal" if is_deliberate(error) else "crash"}
        return {"result": digest(result + Fingerprint(arguments).text), "raised": None}

    def _audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if self._is_replaying and outside_effect(event, arguments):
            raise Incomparable
