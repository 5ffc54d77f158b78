"""Files read the same however they were saved or typed; what cannot be read says why."""

import io
import json
import unicodedata

import numpy as np
import pytest
from PIL import Image

from hub.app.parts import BOX_KINDS, RECORDS
from hub.formats.config import read_config
from hub.formats.errors import BadInput
from hub.formats.photos import decode_photo, read_teaching
from hub.formats.text import parse_object
from hub.store.box import load_box
from hub.store.records import read_record
from tests.support.hubs import card, moles_start, tiles_start

MOLES = [
    moles_start(by_hand=True),
    *({"flip": hole, "shows": colour} for hole, colour in (("1", "green"), ("5", "yellow"), ("6", "black"))),
    {"card": card(2, green=3, red=1), "player": "Zoé"},
]
TILES = [
    tiles_start(),
    {"turn": "A1", "guess": "doll", "shows": "doll"},
    {"turn": "A2", "shows": "cave"},
    {"turn": "A3", "shows": "house"},
]
FRENCH = {
    "red": "rouge",
    "green": "Verte",
    "black": "noir",
    "doll": "Poupée",
    "cave": "grotte",
    "house": "maison",
}


def in_french(text):
    for english, french in FRENCH.items():
        text = text.replace(f'"{english}"', f'"{french}"', 2)
    return text


WAYS = {
    "a byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-be"),
    "Windows": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "old line ends": lambda text: text.replace("\n", "\r").encode(),
    "blank lines": lambda text: ("\n \n" + text.replace("\n", " \n\n\t")).encode(),
    "accents apart": lambda text: unicodedata.normalize("NFD", text).encode(),
}
TYPINGS = {
    "stray spaces": lambda text: text.replace('": "', ' ": " ').encode(),
    "capitals": lambda text: (
        text.upper().replace("TRUE", "true").replace("ZOÉ", "Zoé", 1).replace("BEN", "Ben").encode()
    ),
    "French": lambda text: in_french(text).encode(),
    "a full stop": lambda text: text.replace('"shows": "doll', '"shows": "doll.').encode(),
}


@pytest.mark.parametrize("way", [*WAYS, *TYPINGS])
@pytest.mark.parametrize(
    ("lines", "outcome"),
    [
        (MOLES, {"scores": {"Zoé": 2, "Ben": 0}}),
        (TILES, {"winners": ["Zoé", "Ben"], "path": ["A1", "A2", "A3"]}),
    ],
)
def test_a_record(tmp_path, way, lines, outcome):
    text = "\n".join(json.dumps(line, ensure_ascii=False) for line in lines)
    (tmp_path / "game").write_bytes((WAYS | TYPINGS)[way](text))
    assert outcome.items() <= read_record(tmp_path / "game", RECORDS).result().items()


@pytest.mark.parametrize("way", WAYS)
def test_the_configuration(tmp_path, way):
    (tmp_path / "file").write_bytes(WAYS[way]('# Réglages\nLanguage = " FR"\n[Readers]\nPad = "Yes"\n'))
    config = read_config(tmp_path / "file")
    assert (config.language, config.readers.pad) == ("fr", "yes")


@pytest.mark.parametrize(
    ("text", "cause"),
    [("[panel]\nyes = 5\n", "panel.repeat and panel.yes"), ("prot = 80\n", "`prot`"), ("port =\n", "line 1")],
)
def test_a_bad_configuration(tmp_path, text, cause):
    (tmp_path / "file").write_text(text)
    with pytest.raises(BadInput, match=cause):
        read_config(tmp_path / "file")


@pytest.mark.parametrize("way", [*WAYS, *TYPINGS])
def test_a_deck(tmp_path, way):
    box = {"format": 1, "game": "up-and-down", "deck": [card(2, green=3, red=1)]}
    (tmp_path / "box.json").write_bytes((WAYS | TYPINGS)[way](json.dumps(box, indent=1)))
    assert [(c.shovels, c.moles) for c in load_box(tmp_path, BOX_KINDS).deck] == [(2, {"red": 1, "green": 3})]


@pytest.mark.parametrize("way", [*WAYS, "stray spaces", "French"])
def test_a_teaching_file(tmp_path, way):
    (tmp_path / "été").mkdir()
    Image.new("RGB", (8, 8)).save(tmp_path / "été" / "1.png")
    labels = ["doll", "Tigre rayé", "TIGRE RAYÉ"]
    photo = {"file": "été\\1.png", "taps": [{"x": 1, "y": "2", "shows": label} for label in labels]}
    text = json.dumps({"game": "Chien Bleu", "photos": [photo]}, indent=1, ensure_ascii=False)
    (tmp_path / "teach.json").write_bytes((WAYS | TYPINGS)[way](text))
    game, (photo,) = read_teaching(tmp_path / "teach.json", BOX_KINDS)
    assert (game, [tap.shows for tap in photo.taps]) == ("chien-bleu", ["doll", "Tigre rayé", "Tigre rayé"])


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_photo_held_sideways_comes_upright(kind):
    upright = Image.new("RGB", (40, 60), "blue")
    upright.paste("red", (0, 0, 40, 20))
    exif = Image.Exif()
    exif[0x0112] = 6  # turn it a quarter clockwise to view it
    pixels = decode_photo(saved(upright.rotate(90, expand=True), kind, exif=exif))
    assert pixels.shape == (60, 40, 3)
    assert (np.argmax(pixels[5, 20]), np.argmax(pixels[50, 20])) == (2, 0)


@pytest.mark.parametrize("mode", ["L", "RGBA", "P", "I;16"])
def test_any_kind_of_png_gives_three_channels(mode):
    assert decode_photo(saved(Image.new(mode, (4, 3)), "PNG")).shape == (3, 4, 3)


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"\0\0\0\x18ftypheic" + bytes(99), "HEIC"), (saved(Image.new("1", (9000, 9000)), "PNG"), "megapixels")],
    ids=["HEIC", "huge"],
)
def test_a_photo_that_cannot_be_used(data, cause):
    with pytest.raises(BadInput, match=cause):
        decode_photo(data)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"flip": "1", "flip": "2"}', "twice"),
        ('{"x": NaN}', "number"),
        ('{"x": "\\ud800"}', "character"),
        ('{"x": ' + "[" * 5000 + "]" * 5000 + "}", "nested"),
        ("[]", "object"),
    ],
    ids=["twice", "NaN", "half a character", "deep", "a list"],
)
def test_json_that_cannot_be_used(text, cause):
    with pytest.raises(BadInput, match=cause):
        parse_object(text)
