"""Finds the line of a variant that has brought about a fault in a line of its parent.

The variant is built again without each of its lines in turn, until the fault goes.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import TypeAlias

from rules.basics.errors import Fault, Location, inherited_fault
from rules.syntax.nodes import Entry, MappingNode

# The keys that lead down to one line of a file.
_Route: TypeAlias = tuple[str, ...]
# Gives every fault of the game that some files make, the oldest first.
FaultFinder: TypeAlias = Callable[[Sequence[MappingNode]], list[Fault]]

# Each try builds the whole game, so a very long file is told only of the section.
_MOST_TRIES = 40
_NEVER_A_CAUSE = ("format", "extends", "name", "about", "claims")


def at_own_lines(
    faults: Sequence[Fault], files: Sequence[MappingNode], find: FaultFinder
) -> list[Fault]:
    """The same faults, with those that the last file causes in an inherited line moved to it."""
    *parents, own = files

    @cache
    def faults_without(route: _Route) -> list[Fault]:
        if not route:
            return find(parents) if parents else []
        if faults_without.cache_info().currsize > _MOST_TRIES:
            return list(faults)
        return find([*parents, _without(own, route)])

    moved = []
    for fault in faults:
        is_own = fault.location is None or fault.location.file == own.location.file
        # A parent that is at fault by itself is the file to mend.
        if is_own or fault in faults_without(()):
            moved.append(fault)
        else:
            moved.append(inherited_fault(fault, _cause(fault, faults, own, faults_without)))
    return moved


def _cause(
    fault: Fault,
    faults: Sequence[Fault],
    own: MappingNode,
    faults_without: Callable[[_Route], list[Fault]],
) -> Location:
    """The innermost line without which the fault goes, and no other comes in its place."""
    cause = own.key("extends").location if "extends" in own else own.location
    route: _Route = ()
    node = own
    while True:
        cures = []
        cures_with_new_faults = []
        for name in _suspects(node, route):
            left = faults_without((*route, name))
            if fault in left:
                continue
            if set(left) <= set(faults):
                cures.append(name)
            else:
                cures_with_new_faults.append(name)
        # Below a section, a removal that brings a new fault may only be hiding this one.
        if not route:
            cures += cures_with_new_faults
        if not cures:
            return cause
        name = cures[0]
        key, value = node.entries[name]
        cause = key.location
        if not isinstance(value, MappingNode):
            return cause
        route, node = (*route, name), value


def _suspects(node: MappingNode, route: _Route) -> Iterator[str]:
    for name in node.entries:
        if route or name not in _NEVER_A_CAUSE:
            yield name


def _without(node: MappingNode, route: _Route) -> MappingNode:
    entries = dict(node.entries)
    name = route[0]
    if len(route) == 1:
        del entries[name]
    else:
        entries[name] = Entry(node.key(name), _without(node.mapping(name), route[1:]))
    return MappingNode(node.location, entries)
