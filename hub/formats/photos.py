"""Photos, and the teaching file that lists their taps."""

import io
import struct
from collections.abc import Collection
from pathlib import Path
from typing import Annotated

import msgspec
import numpy as np
from PIL import Image, ImageOps

from hub.formats import names
from hub.formats.errors import BadInput, as_bad_input
from hub.formats.lines import Name, Strict, convert, game_of, lowered
from hub.formats.text import parse_object, read_bytes, read_text
from vision.reading import Pixels, TappedPhoto, TappedPoint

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
    # Pillow rather than OpenCV, whose older versions accept a cut JPEG and leave a WebP on its side.
    Image.MAX_IMAGE_PIXELS = None
    try:
        image = Image.open(io.BytesIO(data), formats=("JPEG", "PNG", "WEBP", "BMP", "TIFF"))
        # From the header, since a small file can unpack into more than a Pi holds.
        if image.width * image.height > MOST_MEGAPIXELS * 1_000_000:
            message = f"this photo has more than {MOST_MEGAPIXELS} megapixels; take it at the usual size"
            raise BadInput("photo-too-large", message, most=MOST_MEGAPIXELS)
        ImageOps.exif_transpose(image, in_place=True)
        rgb = np.asarray(image if image.mode == "RGB" else image.convert("RGB"))
    except (OSError, ValueError, SyntaxError, EOFError, struct.error):
        message = "this is not a whole JPEG, PNG or WebP photo; take or copy it again"
        raise BadInput("photo-corrupt", message) from None
    return np.ascontiguousarray(rgb[:, :, ::-1])


def read_photo(path: Path) -> Pixels:
    data = read_bytes(path)
    with as_bad_input(path):
        return decode_photo(data)


def taps_of(lines: list[TapLine], spellings: dict[str, str]) -> list[TappedPoint]:
    """`spellings` gathers each label as first written, so that letter case makes no second label."""
    taps = []
    for line in lines:
        shows = spellings.setdefault(names.piece(line.shows), names.label(line.shows))
        taps.append(
            TappedPoint(line.x, line.y, shows, None if line.slot is None else names.tidy(str(line.slot)))
        )
    return taps


def read_teaching(path: Path, games: Collection[str]) -> tuple[str, list[TappedPhoto]]:
    text = read_text(path)
    with as_bad_input(path):
        fields = lowered(parse_object(text))
        game, spellings = game_of(fields, games), dict[str, str]()
        photos = []
        for photo in convert(fields, TeachFile).photos:
            name = photo.file.strip().replace("\\", "/")
            photos.append(TappedPhoto(name, read_photo(path.parent / name), taps_of(photo.taps, spellings)))
    return game, photos
