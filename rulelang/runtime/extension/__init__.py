"""The extension module, which takes `Shortcuts` between Python's objects and a native referee.

It is built once and serves every game, since it converts values by descriptors of their types.
"""

from types import ModuleType
from typing import Any, cast

from rulelang.runtime.actions import Action, ActionTable, Event
from rulelang.runtime.extension.descriptors import Descriptors
from rulelang.runtime.native_calls import Call
from rulelang.runtime.saved import next_id_key
from rulelang.runtime.shortcuts import Shortcuts


def link(
    module: ModuleType,
    actions: ActionTable,
    state_class: type,
    *,
    addresses: tuple[int, int],
    context: object,
    state_bytes: int,
) -> Shortcuts:
    """`addresses` are those of `rulelang_call` and of the `context`, which the link keeps for itself."""
    interface, described = actions.codec.interface, Descriptors(actions.codec)
    hooks, notation = interface.hooks, interface.notation
    events = [
        (
            described.of(info.type),
            info,
            info.name,
            info.secret,
            actions.codec if info.type.name in notation.forms else None,
        )
        for info in interface.events
    ]
    entities = [
        (described.row(entity), entity.ref.entity, next_id_key(entity), entity.first_id, entity.ref.limit)
        for entity in interface.entities
    ]
    slots: list[Any] = [
        *(vars(state_class)[name] for name in ("_handle", "to_move", "is_over")),
        *(vars(Action)[name] for name in ("_table", "_message")),
        *(vars(Event)[name] for name in ("_info", "_seen", "_codec")),
    ]
    sampling = (Call.SAMPLE, hooks.index("sample")) if "sample" in hooks else (Call.LOAD, -1)
    found = module.Link(
        (*addresses, context, state_bytes, interface.players),
        (Call.LEGAL, Call.STEP, Call.VIEW, Call.NEW, *sampling),
        (Action, Event, tuple(slots), actions),
        (described.view(), described.of(interface.state), described.of(interface.observation)),
        {info.name: (kind, described.action(info)) for kind, info in enumerate(interface.actions)},
        tuple(events),
        tuple(entities),
        tuple(described.table),
    )
    return cast(Shortcuts, found)
