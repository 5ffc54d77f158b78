"""The table's space, in millimetres and radians: x to the right, y towards the viewer, z up."""

import math
import zlib
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Rng = np.random.Generator
Point = tuple[float, float]
Point3 = tuple[float, float, float]
Colour = tuple[float, float, float]  # Blue, green, red, from 0 to 255.

QUARTER = math.pi / 2
T = TypeVar("T")


def seeded(*key: object) -> Rng:
    """A generator of its own for each key, so that one more draw here changes nothing there."""
    return np.random.default_rng([zlib.crc32(str(part).encode()) for part in key])


def pick(rng: Rng, choices: Sequence[T]) -> T:
    return choices[int(rng.integers(len(choices)))]


def shuffled(rng: Rng, items: Sequence[T]) -> list[T]:
    return [items[index] for index in rng.permutation(len(items))]


def require(kind: str, name: str, known: Collection[str]) -> None:
    if name not in known:
        raise ValueError(f"There is no {kind} {name!r}. Choose among: {', '.join(known)}.")


def polar(length: float, angle: float) -> Point:
    return length * math.cos(angle), length * math.sin(angle)


def between(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


@dataclass(frozen=True)
class Placement:
    """Where something lies. Seen from above, a positive angle is clockwise."""

    x: float = 0.0
    y: float = 0.0
    angle: float = 0.0

    def carry(self, x: float, y: float) -> Point:
        cos, sin = polar(1, self.angle)
        return self.x + x * cos - y * sin, self.y + x * sin + y * cos

    def moved(self, x: float, y: float, angle: float = 0.0) -> "Placement":
        return Placement(self.x + x, self.y + y, self.angle + angle)

    def corners(self, width: float, height: float, z: float) -> tuple[Point3, ...]:
        """A rectangle centred here, clockwise from its top left."""
        signs = ((-1, -1), (1, -1), (1, 1), (-1, 1))
        return tuple((*self.carry(sx * width / 2, sy * height / 2), z) for sx, sy in signs)
