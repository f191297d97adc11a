"""Turns what a program or its source says about a flag into a state."""

import re
from collections.abc import Container
from dataclasses import replace

from .flags_help import UNKNOWN, Flag
from .table import Known, State

# "(DEPRECATED - default=false)" is about one of the gates that --feature-gates lists.
DEPRECATED = re.compile(r"(?:^|[.(\[] ?)deprecated\b(?! - default)|this flag is deprecated", re.I)
NO_EFFECT = re.compile(
    r"(?:has no effect|no longer has any effect|\bno-?op\b|non-functional|not used by this command"
    r"|this flag is (?:ignored|unused|no longer used))(?!,? (?:when|if|unless|for|on|in|with|without)\b)",
    re.I,
)
NAMED_FLAG = re.compile(r"--([a-z][\w-]*\w)")


def state_of(name: str, flag: Flag, known: Known, program_flags: Container[str]) -> State:
    in_usage = DEPRECATED.search(flag.usage)
    deprecation = flag.warning or (flag.usage[in_usage.start() :] if in_usage else "")
    if not name:
        return State("deprecated" if deprecation else "present", known)
    others = (other for other in NAMED_FLAG.findall(deprecation) if other != name and other in program_flags)
    traits = {"default": flag.default, "replacement": next((f"--{other}" for other in others), "")}
    if NO_EFFECT.search(f"{flag.usage} {flag.warning}"):
        return State("ignored", known, traits)
    return State("deprecated" if deprecation else "present", known, traits)


def with_default(state: State, default: str) -> State:
    return replace(state, traits={**state.traits, "default": default}) if state.traits else state


def with_known_default(state: State, previous: State) -> State:
    unknown = state.traits.get("default") == UNKNOWN
    return with_default(state, previous.traits.get("default", UNKNOWN)) if unknown else state


def continued(state: State, previous: State | None) -> State:
    """Hiding a flag hides its default and its usage, but changes neither."""
    if not previous or "gone" in (previous.status, state.status) or state.traits.get("default") != UNKNOWN:
        return state
    if previous.status == "ignored" or state.status == "present":
        state = replace(state, status=previous.status)
    return with_known_default(state, previous)
