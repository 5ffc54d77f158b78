"""A reader that shares nothing with the painter, to check that the pictures tell the truth."""

import cv2
import numpy as np

from tests.support.sim.table import FACES

TWENTY = (FACES * 2)[:20]
HUES = {"red": 0, "yellow": 50, "green": 130, "blue": 220}


def patch(pixels, centre, side):
    return cv2.getRectSubPix(pixels, (side, side), centre)


def colour_at(pixels, centre):
    median = np.median(patch(pixels, centre, 19).reshape(-1, 3), axis=0)
    hue, saturation, value = cv2.cvtColor(np.float32([[median]]) / 255, cv2.COLOR_BGR2HSV)[0, 0]
    if saturation * value < 0.15:
        return "black"
    return min(HUES, key=lambda name: abs((hue - HUES[name] + 180) % 360 - 180))


def colours(pixels, centres):
    return {place: colour_at(pixels, centre) for place, centre in centres.items()}


def picture_at(pixels, centre, box, zoom):
    """The print of the box that best matches what lies there."""
    side = round(box.side * zoom)
    seen = patch(pixels, centre, side)

    def likeness(label):
        small = cv2.resize(box.pictures[label].pixels, (side, side), interpolation=cv2.INTER_AREA)
        middle = small[side // 8 : -side // 8, side // 8 : -side // 8]
        turns = (np.ascontiguousarray(np.rot90(middle, turn)) for turn in range(4))
        return min(cv2.matchTemplate(seen, turn, cv2.TM_SQDIFF).min() for turn in turns)

    return min(box.pictures, key=likeness)
