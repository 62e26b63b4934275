"""An attribute that is worked out when it is first read."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class lazy(Generic[T]):  # noqa: N801
    """`cached_property` without the lock that it takes in Python 3.11, which slows short-lived boards."""

    def __init__(self, work_out: Callable[[Any], T]) -> None:
        self._work_out, self._name = work_out, work_out.__name__

    def __get__(self, instance: object, owner: type | None = None) -> T:
        value = self._work_out(instance)
        setattr(instance, self._name, value)
        return value
