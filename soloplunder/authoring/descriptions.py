"""The docstrings of the module's types, which are the only place where its keys are described."""

import ast
import inspect
from functools import cache
from itertools import pairwise

from msgspec import Struct


def summary(struct: type[Struct]) -> str:
    """The first paragraph of its docstring. The rest is for programmers."""
    return " ".join((struct.__doc__ or "").split("\n\n")[0].split())


@cache
def field_descriptions(struct: type[Struct]) -> dict[str, str]:
    """The docstring under each field, inherited ones too, by attribute."""
    descriptions = {}
    for base in reversed(struct.__mro__):
        if base.__module__.startswith("soloplunder."):
            (definition,) = ast.parse(inspect.getsource(base)).body
            assert isinstance(definition, ast.ClassDef)
            for pair in pairwise(definition.body):
                match pair:
                    case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(ast.Constant(str(text))):
                        descriptions[name] = " ".join(text.split())
    return descriptions
