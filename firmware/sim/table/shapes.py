"""The shapes that all pieces are made of: printed sheets, blocks, round pegs and holes."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from firmware.sim.table.art.brush import blend
from firmware.sim.table.lights import Lighting
from firmware.sim.table.space import Array, Colour, Point3, polar
from firmware.sim.table.sprites import SUBPIXEL, PixelRect, Sprite, body, shadow
from firmware.sim.table.viewpoint import Viewpoint

MOST_SHRINKING = 1.5  # A warp that shrinks more than this skips pixels, and fine print shimmers.


class Print:
    """A picture, kept at several sizes."""

    def __init__(self, pixels: Array, rounding: float = 0.0) -> None:
        self.pixels = pixels
        self._sizes = [_cut_out(pixels, rounding)]
        while min(self._sizes[-1].shape[:2]) > 32:
            half = cv2.resize(self._sizes[-1], None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
            self._sizes.append(half)

    def warp(self, corners: Array, area: PixelRect, endless: bool = False) -> Array:
        across = math.dist(corners[0, :2], corners[1, :2])
        fitting = (size for size in self._sizes if size.shape[1] <= across * MOST_SHRINKING)
        source = next(fitting, self._sizes[-1])
        height, width = source.shape[:2]
        own = np.array([(0, 0), (width, 0), (width, height), (0, height)], np.float32) - np.float32(0.5)
        there = (corners[:, :2] - (area.left, area.top)).astype(np.float32)
        border = cv2.BORDER_REFLECT if endless else cv2.BORDER_CONSTANT
        matrix = cv2.getPerspectiveTransform(own, there)
        return cv2.warpPerspective(source, matrix, area.size, borderMode=border)


def _cut_out(pixels: Array, rounding: float) -> Array:
    paint = cv2.cvtColor(pixels, cv2.COLOR_BGR2BGRA)
    radius = round(rounding * len(paint))
    outside = np.hypot(*np.ogrid[radius:0:-1, radius:0:-1]) > radius
    for turn in range(4):
        np.rot90(paint, turn)[:radius, :radius][outside] = 0
    return paint


@dataclass(frozen=True)
class Sheet:
    """A printed rectangle. Its corners run clockwise from the print's top left."""

    picture: Print
    corners: tuple[Point3, ...]

    def sprites(self, view: Viewpoint, light: Lighting) -> list[Sprite]:
        spots = view.project(self.corners)
        area = PixelRect.around(spots, 2, view)
        edge_on = cv2.contourArea(spots[:, :2].astype(np.float32)) < 4
        if not area or edge_on:
            return []
        height = sum(z for _, _, z in self.corners) / 4
        return [body(area, height, self.picture.warp(spots, area))]


@dataclass(frozen=True)
class Block:
    """The sides and the shadow of whatever has this top."""

    top: tuple[Point3, ...]
    thickness: float
    colour: Colour
    floor: float = 0.0

    def sprites(self, view: Viewpoint, light: Lighting) -> list[Sprite]:
        top = np.array(self.top)
        edges = np.stack([top, top - (0, 0, self.thickness)], axis=1)
        spots = view.project(edges).reshape(-1, 3)
        # Half a pixel inwards, or the smoothed outline would show round the top.
        spots[:, :2] -= 0.5 * np.sign(spots[:, :2] - spots[:, :2].mean(0))
        sprites = shadow(edges, np.zeros(len(top)), self.floor, view, light, solid=True)
        if area := PixelRect.around(spots, 2, view):
            paint = area.blank(4)
            outline = cv2.convexHull(area.local(spots))
            cv2.fillConvexPoly(paint, outline, (*self.colour, 255), cv2.LINE_AA, SUBPIXEL)
            sprites.append(body(area, float(top[:, 2].mean()) - 0.01, paint))
        return sprites


@dataclass(frozen=True)
class Dot:
    """A round mark on a peg's head, in radii of the peg. Without a colour, it is a paler patch."""

    offset: Point3
    radius: float
    colour: Colour | None


@dataclass(frozen=True)
class Peg:
    """A glossy rod with round ends, whose halves may differ in colour."""

    foot: Point3
    head: Point3
    radius: float
    colours: tuple[Colour, Colour]  # Of the foot, then of the head.
    floor: float = 0.0
    gloss: float = 0.5
    dots: tuple[Dot, ...] = ()
    spin: float = 0.0

    def sprites(self, view: Viewpoint, light: Lighting) -> list[Sprite]:
        ends = np.array([self.foot, self.head])
        spots = view.project(ends)
        radius = self.radius * float(spots[:, 2].mean())
        # A standing peg's round head rises above its upper end, and lengthens the shadow.
        caster = ends + np.array([(0, 0, 0), (0, 0, self.radius / 2)])
        sprites = shadow(caster[None], np.array([self.radius]), self.floor, view, light)
        if area := PixelRect.around(spots, radius * 1.35 + 2, view):
            paint = self._shaded(area, spots, radius, light)
            self._mark(paint, area, view)
            sprites.append(body(area, max(self.foot[2], self.head[2]) + self.radius, paint))
        return sprites

    def _shaded(self, area: PixelRect, spots: Array, radius: float, light: Lighting) -> Array:
        x, y = area.grid()
        (foot_x, foot_y, _), (head_x, head_y, _) = spots.tolist()
        run_x, run_y = head_x - foot_x, head_y - foot_y
        along = np.clip(((x - foot_x) * run_x + (y - foot_y) * run_y) / (run_x**2 + run_y**2 + 1e-6), 0, 1)
        rise = self.head[2] - self.foot[2]
        if abs(rise) > math.dist(self.foot[:2], self.head[:2]):
            # Upright, the upper end hides the rod behind it.
            end_x, end_y = (head_x, head_y) if rise > 0 else (foot_x, foot_y)
            along[np.hypot(x - end_x, y - end_y) < radius] = rise > 0
        out_x, out_y = (x - foot_x - along * run_x) / radius, (y - foot_y - along * run_y) / radius
        out = np.hypot(out_x, out_y)
        up = np.sqrt(np.maximum(1 - out * out, 0))
        lamp_x, lamp_y = polar(-light.slant, light.bearing)
        facing = np.maximum(out_x * lamp_x + out_y * lamp_y + up, 0) / math.hypot(light.slant, 1)
        shine = np.exp(-((out_x - lamp_x * 0.45) ** 2 + (out_y - lamp_y * 0.45) ** 2) * 36)
        colour = np.array(self.colours, np.float32)[(along > 0.5).astype(int)]
        lit = colour * (0.5 + 0.56 * facing)[..., None] + (shine * 255 * self.gloss)[..., None]
        alpha = np.clip((1 - out) * radius + 0.5, 0, 1)[..., None]
        return np.dstack([np.minimum(lit, 255) * alpha, alpha * 255]).astype(np.uint8)

    def _mark(self, paint: Array, area: PixelRect, view: Viewpoint) -> None:
        if not self.dots:
            return
        cos, sin = polar(self.radius, self.spin)
        turn = np.array([(cos, sin, 0), (-sin, cos, 0), (0, 0, self.radius)])
        spots = view.project(np.array([dot.offset for dot in self.dots]) @ turn + self.head)
        for dot, centre, scale in zip(self.dots, area.local(spots).tolist(), spots[:, 2], strict=True):
            # OpenCV's smoothing widens a disc by about half a pixel.
            radius = round(max(dot.radius * self.radius * scale - 0.5, 0.2) * (1 << SUBPIXEL))
            ink = dot.colour or blend(self.colours[1], "ffffff", 0.3)
            cv2.circle(paint, centre, radius, (*ink, 255), -1, cv2.LINE_AA, SUBPIXEL)


@dataclass(frozen=True)
class Hole:
    """An empty hole: a crescent of its wall, which moves with the camera, and the dark below."""

    centre: Point3
    radius: float
    wall: Colour
    bottom: Colour

    def sprites(self, view: Viewpoint, light: Lighting) -> list[Sprite]:
        x, y, z = self.centre
        spots = view.project([self.centre, (x, y, z - 2 * self.radius)])
        radii = self.radius * spots[:, 2]
        area = PixelRect.around(spots[:1], radii[0] + 2, view)
        if not area:
            return []
        across, down = area.grid()
        mouth, deep = (
            (radius - np.hypot(across - spot[0], down - spot[1]))[..., None]
            for spot, radius in zip(spots, radii, strict=True)
        )
        alpha, dark = np.clip(mouth + 0.5, 0, 1), np.clip(deep / (0.35 * radii[0]) + 0.8, 0, 1)
        colour = dark * self.bottom + (1 - dark) * self.wall
        return [body(area, z + 0.005, np.dstack([colour * alpha, alpha * 255]).astype(np.uint8))]
