"""Replays one recorded call with other inputs and in other surroundings."""

from __future__ import annotations

import os
import re
import signal
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from time import process_time
from typing import Any

from regreen_probe.experiments.calls import Call, Incomparable, digest, give_up
from regreen_probe.experiments.effects import outside_effect
from regreen_probe.experiments.fingerprint import Fingerprint

from .outcomes import Outcomes, is_ordinary, shown
from .parts import NUMBERS, Part, parts_of, replaced
from .surroundings import ZONES, in_zone, outside_tests
from .variants import other_texts, side_of, variants_of

_SECONDS_FOR_A_CALL = 0.1
_MOST_PARTS = 16
_LEAST_VARIANTS = 12
_STARTING_ZONE = os.environ.get("TZ")


def _limit(seconds: float) -> None:
    if hasattr(signal, "setitimer"):
        signal.signal(signal.SIGVTALRM, give_up)
        signal.setitimer(signal.ITIMER_VIRTUAL, seconds)


class Study:
    def __init__(self, call: Call, outcomes: Outcomes, is_test_file: Callable[[str], bool]) -> None:
        self._call = call
        self._outcomes = outcomes
        self._is_test_file = is_test_file
        self._is_calling = False
        sys.addaudithook(self._audit)

    def outcome(
        self,
        path: tuple[Any, ...] = (),
        value: Any = None,
        within: AbstractContextManager[Any] | None = None,
        captures_output: bool = True,
    ) -> dict[str, object] | None:
        """None if the call does not end, or has effects outside the process."""
        try:
            with within or nullcontext():
                _limit(_SECONDS_FOR_A_CALL)
                arguments, value = self._call.copy([self._call.arguments, value])
                self._is_calling = True
                given = replaced(arguments, path, value) if path else arguments
                return self._outcomes.of(given, captures_output)
        except BaseException:
            return None
        finally:
            _limit(0)
            self._is_calling = False

    def in_other_surroundings(self) -> dict[str, object]:
        # A test that sets a time zone depends on local time on purpose.
        has_zones = hasattr(time, "tzset") and os.environ.get("TZ") == _STARTING_ZONE
        return {
            "again": self.outcome(),
            "withRunnersOutput": self.outcome(captures_output=False),
            "inZones": [self.outcome(within=in_zone(zone)) for zone in ZONES if has_zones],
            "outsideTests": self.outcome(within=outside_tests(self._is_test_file)),
        }

    def parts(self, constants: list[Any], inputs: int, seconds: float) -> Iterator[dict[str, object]]:
        """Varies one part of the input at a time."""
        call = self._call
        found = parts_of(call.parameters, call.arguments, call.shared)
        chosen = found[:_MOST_PARTS]
        seen: Counter[str] = Counter()
        for part in chosen:
            deadline = process_time() + seconds / len(chosen)
            variants = []
            near = variants_of(part.value, constants, max(_LEAST_VARIANTS, inputs // len(chosen)))
            for value in [*other_texts(part, found, near), *near]:
                if process_time() > deadline:
                    break
                variant = {"id": _id_of(value), "shown": shown(value), "side": side_of(value, part.value)}
                variants.append({**variant, "outcome": self.outcome(part.path, value)})
            # Identify the part by value rather than name, since a patch may rename or wrap the function.
            seen[_id_of(part.value)] += 1
            key = f"{_id_of(part.value)} {seen[_id_of(part.value)]}"
            yield {"id": key, **_describe(part, found), "variants": variants}

    def _audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if self._is_calling and outside_effect(event, arguments):
            raise Incomparable


def _id_of(value: object) -> str:
    return digest(Fingerprint(value).text)


def _describe(part: Part, among: list[Part]) -> dict[str, object]:
    value = part.value
    is_number = type(value) in NUMBERS
    others = [each.value for each in among if each is not part and (is_number or len(each.path) == 1)]
    # Correct code special-cases a number that equals a limit set by another part of the input.
    limits = [len(each) - step for each in others if hasattr(each, "__len__") for step in (0, 1)]
    is_related = any(type(each) is type(value) and each == value for each in [*others, *limits])
    return {
        # A key may be a secret too.
        "name": part.name if re.fullmatch(r"[\w.]+(\[('\w{1,15}'|\d+)\][\w.]*)*", part.name) else "its input",
        "shown": shown(value),
        "text": value if type(value) is str else str(value) if is_number else None,
        "isNumber": is_number,
        "isEdge": is_ordinary(value) or (is_related and len(part.path) == 1),
    }
