"""What --players leaves out."""

from typing import Any

from heiancli.core.changes import ABSENT, value_at, with_value
from heiancli.core.shapes import RecordOf, Shape


def without_secrets(shape: Shape, data: Any) -> Any:
    """The state less its notes, its seed, its `x-` keys and whatever a game marks as secret."""
    public = data
    for path, inner, value in shape.walk(data):
        if isinstance(inner, RecordOf) and isinstance(value, dict):
            for key in value:
                field = inner.child(key)
                if (field is None or field.spec.secret) and value_at(public, path) is not ABSENT:
                    public = with_value(public, (*path, key), ABSENT)
    return public
