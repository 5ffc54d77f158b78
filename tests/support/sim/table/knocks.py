"""Where a knock leaves the game, or the camera."""

import math
from dataclasses import replace

from firmware.sim.table.space import QUARTER, Placement, Rng, polar
from firmware.sim.table.viewpoint import Viewpoint


def nudged(rng: Rng, pose: Placement) -> Placement:
    """Pushed by about a centimetre and a few degrees, but never far from the middle nor far from square."""
    x, y = polar(rng.uniform(7, 13), math.atan2(-pose.y, -pose.x) + rng.uniform(-1, 1))
    if (pose.x, pose.y) == (0, 0):
        x, y = polar(math.hypot(x, y), rng.uniform(0, math.tau))
    square = round(pose.angle / QUARTER) * QUARTER
    return Placement(pose.x + x, pose.y + y, square + rng.uniform(-0.07, 0.07))


def bumped(rng: Rng, view: Viewpoint, strength: float) -> Viewpoint:
    """The same camera after a knock of about `strength` centimetres."""
    x, y = polar(rng.uniform(7, 13) * strength, rng.uniform(0, math.tau))
    return replace(
        view,
        target=(view.target[0] + x, view.target[1] + y, view.target[2]),
        roll=view.roll + rng.uniform(-0.04, 0.04) * strength,
        tilt=view.tilt + rng.uniform(-0.02, 0.02) * strength,
    )
