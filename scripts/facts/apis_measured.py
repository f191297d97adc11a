"""Measures which kinds a real API server serves."""

import re

from .apis_lifecycle import replacement_of
from .apiserver import EVERYTHING, served_kinds
from .programs import Programs
from .table import State, Thing

DEPRECATION = re.compile(r" is deprecated in v[^;]*(?:; use (\S+) (\w+))?")


def measure_apis(programs: Programs) -> dict[Thing, State]:
    """Leaves out what is gone."""
    by_default = served_kinds(programs)
    states: dict[Thing, State] = {}
    for thing, warnings in (by_default | served_kinds(programs, *EVERYTHING)).items():
        traits = {"default": str(thing in by_default).lower()}
        if deprecation := DEPRECATION.search("\n".join(warnings)):
            replacement = replacement_of(thing, deprecation[1], deprecation[2]) if deprecation[1] else ""
            states[thing] = State("deprecated", "measured", traits | {"replacement": replacement})
        else:
            states[thing] = State("present", "measured", traits)
    return states
