"""A large photo is shrunk as it is read. tests/bench/photo_memory.py measures what that saves."""

import io
import json

import numpy as np
import pytest
from PIL import Image

from hub.formats import photos, webp
from hub.formats.errors import BadInput
from hub.formats.photos import decode_photo, read_teaching

KINDS = ("JPEG", "PNG", "WEBP", "TIFF")


@pytest.fixture(autouse=True)
def sooner(monkeypatch):
    monkeypatch.setattr(photos, "KEPT_PIXELS", 2000 * 200)
    monkeypatch.setattr(photos, "_BAND", 50_000)


def photo(kind, orientation=1, size=(4000, 400), **options):
    """Blue, with a red patch from (100, 40) to (500, 120) as it is stored."""
    image, exif, file = Image.new("RGB", size, "blue"), Image.Exif(), io.BytesIO()
    image.paste("red", (100, 40, 500, 120))
    exif[0x0112] = orientation
    image.save(file, kind, exif=exif, **options)
    return file.getvalue()


def red_patch(pixels):
    rows, columns = np.nonzero(pixels[:, :, 2] > 128)
    return pytest.approx((columns.min(), rows.min(), columns.max() + 1, rows.max() + 1), abs=1)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    ("orientation", "shape", "patch"),
    [(1, (200, 2000, 3), (50, 20, 250, 60)), (6, (2000, 200, 3), (140, 50, 180, 250))],
)
def test_it_comes_small_and_upright(kind, orientation, shape, patch):
    pixels = decode_photo(photo(kind, orientation))
    assert pixels.shape == shape and red_patch(pixels) == patch


@pytest.mark.parametrize(("size", "kept"), [((800, 500), (800, 500)), ((1201, 751), (800, 500))])
def test_the_bands_leave_no_seam_and_a_small_photo_is_unchanged(size, kept):
    image = Image.fromarray(np.random.default_rng(0).integers(0, 256, (*size[::-1], 3), np.uint8))
    image.save(file := io.BytesIO(), "BMP")
    whole = np.asarray(image.resize(kept, Image.Resampling.HAMMING), int)[:, :, ::-1]
    assert abs(decode_photo(file.getvalue()) - whole).max() <= (size != kept)


@pytest.mark.parametrize("kind", KINDS)
def test_one_that_is_cut_short_is_refused(kind):
    data = photo(kind)
    with pytest.raises(BadInput, match="not a whole"):
        decode_photo(data[: len(data) * 3 // 4])


def test_libwebp_shrinks_a_still_and_leaves_an_animation_to_pillow():
    assert webp.decode_at(photo("WEBP", lossless=True), (40, 4)).getpixel((39, 3)) == (0, 0, 255)
    film = photo("WEBP", save_all=True, append_images=[Image.new("RGB", (4000, 400))])
    assert red_patch(decode_photo(film)) == (50, 20, 250, 60)


def test_taps_are_given_on_the_photo_at_its_own_size(tmp_path):
    def taps(x, y):
        lines = [{"file": "1.jpg", "taps": [{"x": x, "y": y, "shows": "red"}]}]
        (tmp_path / "teach.json").write_text(json.dumps({"game": "a-game", "photos": lines}))
        (read,) = read_teaching(tmp_path / "teach.json", ["a-game"])[1]
        return [(tap.x, tap.y) for tap in read.taps]

    (tmp_path / "1.jpg").write_bytes(photo("JPEG", orientation=6))
    assert taps(320, 3000) == [(160, 1500)]
    with pytest.raises(BadInput, match=r"tap 1 of 1\.jpg lies outside its 400 by 4000 pixels"):
        taps(400, 3000)
