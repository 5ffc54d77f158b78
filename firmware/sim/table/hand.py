"""A jointed hand on its arm, made of rounded rods."""

import math
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from firmware.sim.table.art.brush import blend, colour, vary
from firmware.sim.table.lights import Lighting
from firmware.sim.table.space import Array, Colour, Point3, between, pick, polar, seeded
from firmware.sim.table.sprites import SUBPIXEL, PixelRect, Sprite, body, shadow
from firmware.sim.table.viewpoint import Viewpoint

SKINS = ("f6d9c4", "eec1a0", "dba678", "b97f55", "8d5a3a", "5c3a26", "3d281d")
OTHER_SLEEVES = ("e8e4dc", "7d838c", "d9772b", "7b4a9c", "e58bb0")

# An adult's right hand, in millimetres from what it reaches for: forward, to the right, up.
# Each row is a finger's middle joint and tip, from the index to the little finger, then the thumb.
# fmt: off
_OPEN = np.array([
    [(-30, -31, 36), (4, -37, 28)], [(-22, -6, 38), (17, -7, 28)], [(-28, 18, 36), (9, 22, 28)],
    [(-45, 39, 32), (-16, 47, 28)], [(-92, -54, 28), (-62, -70, 24)],
])
_PINCH = np.array([
    [(-22, -20, 42), (9, -9, 6)], [(-17, 0, 46), (11, 8, 6)], [(-27, 18, 42), (-8, 23, 14)],
    [(-47, 35, 36), (-32, 38, 18)], [(-68, -42, 20), (-20, -20, 6)],
])
_POINT = np.array([
    [(-33, -12, 28), (0, 0, 8)], [(-46, -1, 30), (-60, 0, 14)], [(-52, 15, 28), (-66, 14, 14)],
    [(-63, 30, 26), (-74, 27, 14)], [(-94, -40, 24), (-66, -34, 16)],
])
_KNUCKLES = np.array([(-70, -24, 38), (-66, -5, 40), (-70, 13, 38), (-78, 28, 34), (-128, -18, 36)])
_WRIST = np.array([(-145, -9, 46), (-145, -2, 46), (-145, 6, 46), (-145, 12, 46), (-100, -18, 40)])
# fmt: on
_FINGER_RADII = np.array([8.5, 8.8, 8.2, 7.2, 10.5])
_PALM_RADIUS = 14.0
_HAND_RODS = 15  # Two in each finger, and five in the palm.
_ARM_STOPS = np.array([160, 190, 220, 255, 290, 330, 375, 430, 500, 600, 760])  # Behind the fingertips.
_ARM_RADII = np.array([24, 25, 27, 30, 33, 35, 37, 39, 41, 43])
_SLEEVE_THICKNESS = 7.0
# A rod looks round when painted in three coats: the share of its width, and of its colour.
_COATS = ((1.0, 0.72), (0.8, 0.9), (0.48, 1.03))
_STEP = 2  # Hands move and are out of focus, so half the resolution is enough.


@dataclass(frozen=True)
class Person:
    skin: Colour
    sleeve: Colour
    stripe: Colour
    bare: int = 1  # How many lengths of the forearm the sleeve leaves bare.
    size: float = 0.85  # 1 for an adult, 0.65 for a small child.
    left_handed: bool = False
    side: float = math.pi / 2  # Where they sit: 0 is the picture's right, a quarter turn its foot.


def seeded_person(seed: int, sleeves: tuple[Colour, ...] = ()) -> Person:
    """Anyone, on any side. Two times in three, they wear one of `sleeves`."""
    rng = seeded("person", seed)
    lookalike = sleeves and rng.random() < 2 / 3
    sleeve = vary(rng, pick(rng, sleeves) if lookalike else colour(pick(rng, OTHER_SLEEVES)), 0.4)
    return Person(
        skin=vary(rng, colour(pick(rng, SKINS)), 0.25),
        sleeve=sleeve,
        stripe=blend(sleeve, colour("f0f0f0"), 0.8) if rng.random() < 0.2 else blend(sleeve, (0, 0, 0), 0.1),
        bare=pick(rng, (0, 1, 1, 2, 3, 7)),
        size=rng.uniform(0.65, 1.0),
        left_handed=rng.random() < 0.25,
        side=rng.uniform(0, math.tau),
    )


@dataclass(frozen=True)
class Grip:
    """Where the fingers are, and how far they pinch or point (from 0 to 1; neither is an open hand)."""

    at: Point3
    pinch: float = 0.0
    point: float = 0.0
    twist: float = 0.0  # The wrist's roll.

    def towards(self, other: "Grip", share: float) -> "Grip":
        x, y, z = (between(a, b, share) for a, b in zip(self.at, other.at, strict=True))
        return Grip(
            (x, y, z),
            between(self.pinch, other.pinch, share),
            between(self.point, other.point, share),
            between(self.twist, other.twist, share),
        )


@dataclass(frozen=True)
class SimHand:
    person: Person
    grip: Grip
    floor: float

    @property
    def heading(self) -> float:
        """Away from the shoulder, which stays put while the hand travels."""
        x, y = polar(900, self.person.side)
        return math.atan2(self.grip.at[1] - y, self.grip.at[0] - x)

    @cached_property
    def _rods(self) -> tuple[Array, Array]:
        grip, person = self.grip, self.person
        joints = _OPEN + (_PINCH - _OPEN) * grip.pinch + (_POINT - _OPEN) * grip.point
        hand = np.concatenate(
            [joints, np.stack([_KNUCKLES, joints[:, 0]], 1), np.stack([_WRIST, _KNUCKLES], 1)]
        )
        cos, sin = polar(1, grip.twist)
        hand = (hand - (0, 0, 30)) @ np.array([(1, 0, 0), (0, cos, sin), (0, -sin, cos)]) + (0, 0, 30)
        behind = _ARM_STOPS - _ARM_STOPS[0]
        # A child's arm is thinner, but still has to reach from outside the picture.
        back = _ARM_STOPS + behind**2 / behind[-1] * (1 / person.size - 1)
        stops = np.stack([-back, 2 + behind * 0.1, 47 + behind * 0.12], 1)
        ends = np.concatenate([hand, np.stack([stops[:-1], stops[1:]], 1)]) * person.size
        cos, sin = polar(1, self.heading)
        mirror = -1 if person.left_handed else 1
        ends = ends @ np.array([(cos, sin, 0), (-sin * mirror, cos * mirror, 0), (0, 0, 1)]) + grip.at
        arm = _ARM_RADII + _SLEEVE_THICKNESS * (np.arange(len(_ARM_RADII)) > person.bare)
        radii = np.concatenate([_FINGER_RADII * 0.9, _FINGER_RADII, np.full(5, _PALM_RADIUS), arm])
        return ends, radii * person.size

    def seen(self, view: Viewpoint) -> tuple[Array, Array]:
        """The ends and the radii of its rods, in the picture."""
        ends, radii = self._rods
        spots = view.project(ends)
        return spots, radii * spots[:, :, 2].mean(1)

    def sprites(self, view: Viewpoint, light: Lighting) -> list[Sprite]:
        # The shadow falls on the pieces too, so it is laid just beneath the hand.
        height = self.grip.at[2] + 100
        sprites = [
            Sprite(cast.area, height - 1, cast.keep) for cast in shadow(*self._rods, self.floor, view, light)
        ]
        spots, radii = self.seen(view)
        if area := PixelRect.around(spots.reshape(-1, 3), np.repeat(radii, 2) + 3 * _STEP, view):
            sprites.append(body(area, height, self._paint(area, spots, radii, light), _STEP))
        return sprites

    def _paint(self, area: PixelRect, spots: Array, radii: Array, light: Lighting) -> Array:
        person, paint = self.person, area.blank(4, _STEP)
        cuff = _HAND_RODS + person.bare + 1
        sleeve = [(rod, person.stripe if rod % 2 else person.sleeve) for rod in range(cuff, len(radii))]
        skin = [(rod, person.skin) for rod in range(min(cuff, len(radii)))]
        to_lamp = np.array(polar(-0.6, light.bearing)) * radii[:, None, None]
        # The palm's rods keep wide coats, so that they merge into one surface.
        least = np.zeros(len(radii))
        least[_HAND_RODS - 5 : _HAND_RODS] = 0.78
        coats = [
            (
                area.local(spots[..., :2] + to_lamp * (1 - width), _STEP).tolist(),
                radii * np.maximum(width, least),
                tone,
            )
            for width, tone in _COATS
        ]
        for rods in (skin, sleeve):
            for points, widths, tone in coats:
                for rod, (blue, green, red) in rods:
                    ink = (blue * tone, green * tone, red * tone, 255)
                    thickness = max(1, round(2 * widths[rod] / _STEP) - 1)
                    cv2.line(paint, points[rod][0], points[rod][1], ink, thickness, cv2.LINE_8, SUBPIXEL)
        nail = (*blend(person.skin, colour("f8dcd8"), 0.55), 255)
        for (_, tip), radius in zip(coats[0][0][:5], radii[:5], strict=True):
            cv2.circle(paint, tip, round(radius * 0.55 / _STEP * (1 << SUBPIXEL)), nail, -1, shift=SUBPIXEL)
        return cv2.GaussianBlur(paint, (3, 3), 0)
