"""Handlers whose code is imported on first use, so that the opening need not wait for it."""

from collections.abc import Mapping, Sequence
from importlib import import_module

from soloplunder.referee.table import Handler, Table
from soloplunder.world.orders import Act, Order


def deferred(package: str, names: Mapping[Act, str]) -> dict[Act, Handler]:
    """Each name is `module.function`, within `package`."""
    return {act: _handler(*f"{package}.{name}".rsplit(".", 1)) for act, name in names.items()}


def _handler(module: str, function: str) -> Handler:
    def handle(table: Table, order: Order) -> Sequence[Order] | None:
        handler: Handler = getattr(import_module(module), function)
        return handler(table, order)

    return handle
