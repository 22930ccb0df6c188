"""The JSON Schema of a module, by which editors complete and check its keys."""

from typing import Any

from msgspec import Struct

from soloplunder.authoring.descriptions import field_descriptions, summary
from soloplunder.module.compiling.directory import sections_of, stock_of
from soloplunder.module.compiling.keys import records
from soloplunder.module.compiling.shapes import (
    SHORTHAND,
    Boolean,
    Choice,
    Either,
    Field,
    ListOf,
    MapOf,
    Number,
    Record,
    Shape,
    Text,
    fields_of,
)
from soloplunder.module.types.adventure import Module
from soloplunder.module.types.scalars import Notation, Refers

Schema = dict[str, Any]

_MAY_BE_NUMBERS = (Notation.DICE, Notation.RANGE, Notation.HIT_DICE)


def json_schema() -> Schema:
    """It allows the shorthand that the manual teaches, but only the usual spelling of each key."""
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "soloplunder module",
        **_record(Module),
        "definitions": {struct.__name__: _record(struct) for struct in records() if struct is not Module},
    }


def _record(struct: type[Struct]) -> Schema:
    fields, descriptions = fields_of(struct).values(), field_descriptions(struct)
    return {
        "description": summary(struct),
        "type": "object",
        "properties": {field.key: _field(field, descriptions.get(field.attribute, "")) for field in fields},
        "required": [field.key for field in fields if field.required],
        "additionalProperties": False,
    }


def _field(field: Field, description: str) -> Schema:
    schema = _schema(field.shape)
    if "$ref" in schema:  # in this draft, a reference hides whatever is beside it
        schema = {"allOf": [schema]}
    default = list(field.default) if isinstance(field.default, tuple) else field.default
    return {"description": description, **schema, **({"default": default} if default else {})}


def _schema(shape: Shape) -> Schema:
    match shape:
        case Text(mark):
            return _text(mark)
        case Number(whole, least, most):
            return {"type": "integer" if whole else "number", "minimum": least, "maximum": most}
        case Boolean(values) | Choice(values):
            return {"enum": list(values)}
        case ListOf(entry, length):
            listed = {"type": "array", "items": _schema(entry)}
            return (
                listed | {"minItems": length, "maxItems": length} if length else _any(listed, _schema(entry))
            )
        case MapOf(entry):
            return {"type": "object", "additionalProperties": _schema(entry)}
        case Record(struct):
            reference = {"$ref": f"#/definitions/{struct.__name__}"}
            return _any(reference, {"type": "string"}) if struct in SHORTHAND else reference
        case Either(options):
            return _any(*map(_schema, options))
    return {}


def _text(mark: Notation | Refers | None) -> Schema:
    stock = list(stock_of(mark)) if isinstance(mark, Refers) else []
    if isinstance(mark, Refers) and stock:
        definable = sections_of(mark)[0] in fields_of(Module)
        return {"type": "string", "examples" if definable else "enum": stock}
    return {"type": ["string", "integer"] if mark in _MAY_BE_NUMBERS else "string"}


def _any(*options: Schema) -> Schema:
    return {"anyOf": list(options)}
