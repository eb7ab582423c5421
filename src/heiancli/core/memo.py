"""`functools.cache` that keeps the signature, which lets a class be an argument under mypy."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])


def memo(function: F) -> F:
    return cast(F, cache(function))
