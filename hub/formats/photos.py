"""Photos, and the teaching file that lists their taps."""

import io
from pathlib import Path
from typing import Annotated

import cv2
import msgspec
import numpy as np
from PIL import Image

from hub.formats import names
from hub.formats.errors import BadInput, blaming
from hub.formats.lines import Name, Strict, convert, game_of, lowered
from hub.formats.text import parse_object, read_bytes, read_text
from vision.reading import Pixels, Tap, TappedPhoto

MOST_MEGAPIXELS = 26  # phones save 12 or 24


class TapLine(Strict, frozen=True):
    x: float
    y: float
    shows: Name
    slot: Name | int | None = None


class PhotoLine(Strict, frozen=True):
    file: str
    taps: list[TapLine]


class TeachFile(Strict, frozen=True):
    game: str
    photos: Annotated[list[PhotoLine], msgspec.Meta(min_length=1)]


def decode_photo(data: bytes) -> Pixels:
    """Upright, if the photo says how it was held."""
    if data[4:8] == b"ftyp" and data[8:11] in (b"hei", b"mif"):
        raise BadInput("photo-heic", "this is an HEIC photo; export it as JPEG, PNG or WebP")
    _check(data)
    try:
        pixels = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_COLOR)
    except cv2.error:
        pixels = None
    if pixels is None:
        raise _corrupt()
    return np.asarray(pixels, np.uint8)


def _check(data: bytes) -> None:
    """The size comes from the header, since a small file can unpack into more than the Pi holds."""
    Image.MAX_IMAGE_PIXELS = None
    try:
        image = Image.open(io.BytesIO(data), formats=("JPEG", "PNG", "WEBP", "BMP", "TIFF"))
        if image.width * image.height > MOST_MEGAPIXELS * 1_000_000:
            message = f"this photo has more than {MOST_MEGAPIXELS} megapixels; take it at the usual size"
            raise BadInput("photo-too-large", message, most=MOST_MEGAPIXELS)
        # OpenCV 4.10 fills the rest of a JPEG that is cut short with grey. A draft decodes it cheaply.
        if image.draft("L", (1, 1)):
            image.load()
    except (OSError, ValueError):
        raise _corrupt() from None


def _corrupt() -> BadInput:
    return BadInput("photo-corrupt", "this is not a whole JPEG, PNG or WebP photo; take or copy it again")


def read_photo(path: Path) -> Pixels:
    data = read_bytes(path)
    with blaming(path):
        return decode_photo(data)


def taps_of(lines: list[TapLine], spellings: dict[str, str]) -> list[Tap]:
    """`spellings` gathers each label as first written, so that letter case makes no second label."""
    taps = []
    for line in lines:
        shows = spellings.setdefault(names.piece(line.shows), names.label(line.shows))
        taps.append(Tap(line.x, line.y, shows, None if line.slot is None else names.tidy(str(line.slot))))
    return taps


def read_teaching(path: Path) -> tuple[str, list[TappedPhoto]]:
    text = read_text(path)
    with blaming(path):
        fields = lowered(parse_object(text))
        game, spellings = game_of(fields), dict[str, str]()
        photos = []
        for photo in convert(fields, TeachFile).photos:
            name = photo.file.strip().replace("\\", "/")
            photos.append(TappedPhoto(name, read_photo(path.parent / name), taps_of(photo.taps, spellings)))
    return game, photos
