"""The shipped JSON Schemas, and the quick test of whether data passes one."""

import json
import os
from typing import Any

import jsonschema_rs

from heiancli.core.memo import memo

ENTRY = "entry"
_COMMON = "common.schema.json"


def _read(name: str) -> dict[str, Any]:
    package = os.path.dirname(os.path.dirname(__file__))
    # A wheel holds the folder inside the package; a checkout, at its top.
    inside = os.path.join(package, "schemas")
    folder = inside if os.path.isdir(inside) else os.path.join(package, "..", "..", "schemas")
    with open(os.path.join(folder, name), encoding="utf-8") as file:
        schema: dict[str, Any] = json.loads(file.read().replace(f'"{_COMMON}#', '"#'))
    return schema


@memo
def bundled(name: str) -> dict[str, Any]:
    """The schema of a game, or of a journal ENTRY, with nothing outside it to fetch."""
    common = _read(_COMMON)
    if name == ENTRY:
        return {**common, "$ref": f"#/$defs/{ENTRY}"}
    schema = _read(f"{name}.schema.json")
    return {**schema, "$defs": {**schema["$defs"], **common["$defs"]}}


@memo
def _validator(name: str) -> Any:
    return jsonschema_rs.Draft202012Validator(bundled(name))


def passes(name: str, data: Any) -> bool:
    try:
        return bool(_validator(name).is_valid(data))
    except ValueError:
        # A value that Rust can't hold, such as half a surrogate pair: jsonschema decides.
        return False
