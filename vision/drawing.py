"""Draws what was seen over the picture that it was seen in."""

import unicodedata

import cv2

from vision.reading import UNKNOWN, Pixels, Sight

_FONT = cv2.FONT_HERSHEY_SIMPLEX
_WHITE, _BLACK, _AMBER = (255, 255, 255), (0, 0, 0), (0, 190, 255)


def draw_sight(pixels: Pixels, sight: Sight) -> Pixels:
    picture = pixels.copy()
    scale = max(picture.shape[:2]) / 2000
    weight = max(1, round(2 * scale))

    def write(text: str, x: float, y: float, ink: tuple[int, int, int]) -> None:
        # OpenCV's own font has no accents.
        text = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
        (width, height), below = cv2.getTextSize(text, _FONT, scale, weight)
        left, base = round(x - width / 2), round(y + height / 2)
        cv2.rectangle(picture, (left - 2, base - height - 2), (left + width + 2, base + below), _BLACK, -1)
        cv2.putText(picture, text, (left, base), _FONT, scale, ink, weight, cv2.LINE_AA)

    if not sight.centres:
        write("not found", picture.shape[1] / 2, picture.shape[0] / 2, _AMBER)
    for slot, (x, y) in sight.centres.items():
        label = sight.places[slot]
        ink = _AMBER if label == UNKNOWN else _WHITE
        cv2.circle(picture, (round(x), round(y)), round(sight.radius), ink, 2 * weight, cv2.LINE_AA)
        write(f"{slot} {label}", x, y + sight.radius, ink)
    return picture
