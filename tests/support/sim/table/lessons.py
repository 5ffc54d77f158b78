"""A simulated lesson as the files that `molehill teach` reads."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2

from firmware.sim.table import teaching
from firmware.sim.table.lights import DAYLIGHT, Lighting
from firmware.sim.table.moles import MoleBox
from firmware.sim.table.tiles import TileBox
from firmware.sim.table.viewpoint import Viewpoint

JPEG_QUALITY = 92


@dataclass(frozen=True)
class WritableLesson(teaching.SimLesson):
    game: str

    def as_json(self) -> dict[str, Any]:
        """The content of TEACH.json."""
        photos = [
            {
                "file": photo.file,
                "taps": [
                    {key: value for key, value in vars(tap).items() if value is not None}
                    for tap in photo.taps
                ],
            }
            for photo in self.photos
        ]
        return {"game": self.game, "photos": photos}

    def write(self, folder: Path) -> Path:
        """Writes the photos and `teach.json`, and returns the path of the latter."""
        for photo in self.photos:
            path = folder / photo.file
            path.parent.mkdir(parents=True, exist_ok=True)
            _, data = cv2.imencode(".jpg", photo.pixels, [cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY])
            path.write_bytes(data.tobytes())
        index = folder / "teach.json"
        index.write_text(json.dumps(self.as_json(), indent=1), encoding="utf-8")
        return index


def lesson(
    box: MoleBox | TileBox, *, view: Viewpoint | None = None, light: Lighting = DAYLIGHT
) -> WritableLesson:
    made = teaching.lesson(box, view=view, light=light)
    return WritableLesson(made.photos, "up-and-down" if isinstance(box, MoleBox) else "chien-bleu")
