"""Records the calls that lead to chosen functions, and replays them with perturbed arguments.

The perturbations are seeded by the call, so forks with different patches try the same inputs.
"""

from __future__ import annotations

import random
import re
import signal
import sys
from time import process_time
from types import FrameType
from typing import Any

from regreen_probe.sources import Sources

from .base import Experiment
from .calls import Call, Incomparable, Roles, digest, give_up, is_deliberate, is_start_of_call
from .contracts import declared, examples_of, fits_annotation
from .effects import outside_effect
from .fingerprint import Fingerprint
from .memory import limited_memory
from .perturb import Perturber, can_perturb

_MOST_COPIES = 60
_MOST_INNER_CALLS = 4
_MOST_CALLS = 8
_LONGEST_SHOWN = 60
_SECONDS_FOR_A_CALL = 0.2
_SECONDS_FOR_AN_INPUT = 0.006


def _shown(value: object, most: int = _LONGEST_SHOWN) -> str:
    # Another object's repr may be the code under comparison.
    is_plain = value is None or can_perturb(value)
    text = re.sub(r" at 0x\w+", "", repr(value)) if is_plain else f"<{type(value).__name__}>"
    return text if len(text) <= most else f"{text[:most]}..."


def _written(call: Call, arguments: list[Any], most: int = _LONGEST_SHOWN) -> str:
    given = [
        _shown(each, most) for name, each in zip(call.parameters, arguments) if name not in ("self", "cls")
    ]
    return f"{call.name.rpartition(':')[2]}({', '.join(given)})"


class Behaviour(Experiment):
    def __init__(self, request: dict[str, Any], sources: Sources) -> None:
        super().__init__(request, sources)
        self._roles = Roles(request, sources)
        self._calls: list[Call] = []
        self._entry: Call | None = None
        self._copies = self._inner_calls = 0
        self._is_replaying = False
        self._uncopied: list[str] = []
        self._declared: dict[str, Any] = {}
        sys.addaudithook(self._audit)
        signal.signal(signal.SIGVTALRM, give_up)

    def start(self, test: str) -> None:
        sys.settrace(self._on_call)

    def stop(self) -> None:
        sys.settrace(None)

    @limited_memory()
    def take_finding(self, test: str) -> object:
        distinct = {
            (call.name, call.is_inner, Fingerprint(call.arguments).text): call for call in self._calls
        }
        self._calls, self._entry, self._copies, self._inner_calls = [], None, 0, 0
        calls = list(distinct.values())
        calls = calls[:: -(-len(calls) // _MOST_CALLS) or 1]
        inputs = self.request["inputs"][test]
        deadline = process_time() + inputs * _SECONDS_FOR_AN_INPUT
        outcomes: list[object] = [each for call in calls for each in self._documented(call)]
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
            shown = {"call": _written(call, arguments), "origin": _written(call, call.arguments, 2000)}
            outcome, result = self._outcome(call, arguments)
            return {**known, **outcome, "shown": {**shown, "result": result}}
        except BaseException:
            return None
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
            self._is_replaying = False

    def _outcome(self, call: Call, arguments: list[Any]) -> tuple[dict[str, object], str]:
        random.seed(0)
        try:
            value = call.make(arguments)
            result = Fingerprint(value, drain=True, rounded=True).text
        except MemoryError:
            raise
        except Exception as error:
            name = type(error).__name__
            return {"result": name, "raised": "refusal" if is_deliberate(error) else "crash"}, name
        fits = fits_annotation(self._declared[call.name], value)
        state = Fingerprint(arguments, rounded=True).text
        return {"result": digest(result + state), "raised": None, "fitsAnnotation": fits}, _shown(value)

    def _documented(self, call: Call) -> list[dict[str, object]]:
        """The examples of the function's docstring, once for each function. The suite may not run them."""
        if call.name in self._declared:
            return []
        function = self._declared[call.name] = declared(call.function)
        self._is_replaying = True
        signal.setitimer(signal.ITIMER_VIRTUAL, _SECONDS_FOR_A_CALL)
        try:
            examples = examples_of(function) if ">>>" in (function.__doc__ or "") else []
        except BaseException:
            return []
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
            self._is_replaying = False
        known = {"inner": None, "perturbed": True, "raised": None}
        return [
            {
                **known,
                "input": digest(f"{call.name} {at} {source}"),
                "result": str(holds),
                "isDocumented": holds,
            }
            for at, (source, holds) in enumerate(examples)
        ]

    def _audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if self._is_replaying and outside_effect(event, arguments):
            raise Incomparable
