import io
import re
import struct
import threading
import zlib
from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import Image

import vision
from hub.api.box import lessons
from hub.api.box.teaching_errors import traced
from hub.words.catalogue import LANGUAGES, Words
from tests.support.boxes import (
    MOLES,
    PATIENCE,
    TILES,
    Overhead,
    Owner,
    encoded,
    owning,
    simulated,
    table_of,
    until,
)
from tests.support.hubs import BOARD, PAIRS, moles_start, tiles_start


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_complaint_of_vision_has_a_sentence(language, caplog):
    source = "".join(path.read_text() for path in Path(vision.__file__).parent.rglob("*.py"))
    codes = set(re.findall(r'VisionError\(\s*"([a-z-]+)"', source))
    assert len(codes) > 20
    words = Words(language, lambda *_: None)
    values = {"slot": "1", "other": "2", "slots": "1, 2", "label": "red", "other_label": "blue"}
    for code in codes:
        assert words.knows(code), code
        words.say(code, traced(code, values, True, []).values)
    assert not caplog.records


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_phones_photo_comes_upright_and_without_its_whereabouts(moles, kind):
    pixels = simulated(MOLES)[1]["pairs"].pixels
    size = (4000, 3000) if kind == "JPEG" else (800, 600)
    lying = Image.fromarray(np.rot90(cv2.resize(pixels, size))[..., ::-1])
    exif, file = Image.Exif(), io.BytesIO()
    exif[0x0112], exif[0x010E] = 6, "12 rue des Taupes"
    lying.save(file, kind, exif=exif)
    photo = moles.upload("bare", file.getvalue())
    assert (photo["width"], photo["height"]) == ((1600, 1200) if kind == "JPEG" else size)
    sent = moles.get(f"lesson/photos/{photo['id']}")
    upright = cv2.imdecode(np.frombuffer(sent, np.uint8), cv2.IMREAD_COLOR)
    assert cv2.absdiff(cv2.resize(upright, pixels.shape[1::-1]), pixels).mean() < 8
    assert b"Taupes" not in sent


def png_claiming(width, height):
    def chunk(kind, body):
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(b"\0" * 99)) + chunk(b"IEND", b"")


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "photo-corrupt"),
        (b"not a photo", "photo-corrupt"),
        (png_claiming(640, 480), "photo-corrupt"),
        (png_claiming(30_000, 30_000), "photo-too-large"),
        (b"\0\0\0\x18ftypheic" + b"\0" * 40, "photo-heic"),
        (encoded(np.zeros((2, 3000, 3), np.uint8)), "photo-too-small"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_photo_is_refused_and_the_old_one_stays(moles, data, code):
    photo = moles.upload("bare", encoded(simulated(MOLES)[1]["bare"].pixels))
    assert moles.refused("POST", "lesson/photos?step=bare", data) == code
    assert moles.get("lesson")["photos"] == [photo]


def test_photos_are_limited_replaced_and_removed(tiles):
    data = encoded(np.zeros((120, 160, 3), np.uint8))
    first, second = tiles.upload("backs", data), tiles.upload("backs", data)
    assert tiles.refused("GET", f"lesson/photos/{first['id']}", status=409) == "photo-gone"
    for _ in range(7):
        tiles.upload("more", data)
    assert tiles.refused("POST", "lesson/photos?step=more", data) == "photos-too-many"
    assert tiles.refused("POST", "lesson/photos?step=bare", data) == "not-a-choice"
    assert len(tiles.send("DELETE", f"lesson/photos/{second['id']}")["photos"]) == 7
    assert tiles.post("lesson/teach")["remarks"][0]["code"] == "no-back"


def test_photos_reach_the_disk_only_when_the_owner_asks(moles):
    def photos():
        return list(moles.hub.data.rglob("*.jpg"))

    taps = [photo["taps"] for photo in moles.teach()["photos"]]
    assert not photos()
    moles.post("lesson/finish", {"keep_photos": True})
    assert len(photos()) == 3 and moles.get("lesson")["photos"] == []
    assert [photo["taps"] for photo in moles.post("lesson")["photos"]] == taps
    moles.post("lesson/finish", {})
    assert len(photos()) == 3, "a lesson that is given up leaves what was kept"
    moles.send("DELETE", "photos")
    assert not photos() and moles.get()["taught"]


def test_the_game_and_a_reloaded_page_go_on_during_teaching(moles, monkeypatch):
    photo = moles.prepare()["bare"]
    begun, release, learn = threading.Event(), threading.Event(), lessons.learn_look

    def slowly(*given):
        begun.set()
        assert release.wait(PATIENCE)
        return learn(*given)

    monkeypatch.setattr(lessons, "learn_look", slowly)
    other = Owner(moles.client.application, moles.hub, MOLES)
    teaching = threading.Thread(target=other.post, args=["lesson/teach"])
    teaching.start()
    assert begun.wait(PATIENCE)
    moles.post("/api/games", moles_start())
    assert moles.move(flip="1", shows="green") == "flipped"
    assert moles.get("lesson")["state"] == "teaching"
    assert moles.refused("DELETE", f"lesson/photos/{photo['id']}", status=409) == "teaching-now"
    release.set()
    teaching.join()
    assert moles.get("lesson")["state"] == "taught"
    assert moles.get("/api/game")["stage"] == "playing", "nothing senses this game, so it is left alone"


def test_everything_but_the_lists_takes_the_key(moles):
    paths = moles.get("/api/openapi.json")["paths"]
    routes = [(method, path) for path in paths if path.startswith("/api/boxes") for method in paths[path]]
    public = {("get", "/api/boxes/{game}"), ("get", "/api/boxes/{game}/thumbnail")}
    assert len(routes) > 20
    for method, path in set(routes) - public:
        moles.send(method, re.sub(r"\{\w+\}", "1", path.replace("{game}", MOLES)), {}, key=False, status=401)
    moles.get("/api/boxes/ludo", status=404)


def test_pieces_handled_for_teaching_are_no_moves(tmp_path, exported):
    camera = Overhead()
    with owning(tmp_path, MOLES, camera) as owner:
        table = camera.film(table_of(MOLES, PAIRS))
        owner.send("PUT", "file", exported(MOLES))
        owner.post("/api/games", moles_start(board=None))
        until(lambda: owner.get("/api/game")["seen"] == BOARD)
        assert owner.get("lesson")["pauses"]
        owner.post("lesson")
        table.flip("1", instantly=True)
        until(lambda: owner.get("/api/game")["seen"]["1"] == "green")
        sight = owner.get("sight")
        game = owner.get("/api/game")
    assert (game["stage"], game["moves"]) == ("paused", 0)
    assert {place["slot"]: place["shows"] for place in sight["places"]} == BOARD | {"1": "green"}
    assert [advice["code"] for advice in sight["advice"]] == ["aim-good"]


def test_the_camera_is_hidden_during_a_swap(tmp_path):
    with owning(tmp_path, TILES, Overhead()) as owner:
        owner.post("/api/games", tiles_start(mode="race", pawns=["A1", "E5"], easels=[["doll"], ["cave"]]))
        assert owner.get("sight")["advice"]
        assert owner.move(turn="A1", shows="swap") == "swap"
        assert owner.refused("GET", "sight", status=409) == "look-away"
        assert owner.refused("POST", "lesson/snapshots?step=backs", status=409) == "look-away"
        assert owner.get("lesson")["photos"] == []
