"""Modules that are loaded when first used, so that a launch need not wait for them."""

from importlib import import_module
from typing import Any


class LazyModule:
    """Stands for a module. Import the real one under TYPE_CHECKING, so that its uses are still checked."""

    def __init__(self, name: str) -> None:
        self._name = f"soloplunder.{name}"

    def __getattr__(self, attribute: str) -> Any:
        value = getattr(import_module(self._name), attribute)
        setattr(self, attribute, value)
        return value
