import json
import random

import pytest

from firmware.sim import table as sim
from hub.formats.photos import read_photo
from tests.support.boxes import MOLES, TILES, owning
from tests.support.shared import SHARED, needs_shared


@pytest.fixture
def tiles(tmp_path):
    with owning(tmp_path, TILES) as owner:
        yield owner


def test_a_flipped_byte_is_refused_or_harmless(tiles):
    dice = random.Random(1)
    tiles.teach()
    sound, exported = tiles.get()["tiles"], tiles.get("file")
    for _ in range(60):
        data = bytearray(exported)
        # The headers are where a zip can mislead its reader; the rest has a checksum.
        data[dice.randrange(-200, 60)] ^= 1 << dice.randrange(8)
        key = {"Authorization": f"Bearer {tiles.hub.key}"}
        assert tiles.client.put(f"/api/boxes/{TILES}/file", data=bytes(data), headers=key).status_code in (
            200,
            400,
        )
    assert [tile["id"] for tile in tiles.get()["tiles"]] == [tile["id"] for tile in sound]


def test_teaching_again_drops_old_pictures_and_keeps_what_was_said_and_the_tags(tiles):
    tiles.teach({"campfire": "Feu de joie"})
    doll = {"names": {"en": "Teddy"}, "count": 3, "sits_out": {"together": 1}}
    tiles.post("tiles", {"was": "doll", "tile": doll})
    (tiles.folder / "tags.json").write_text('{"format": 1}')
    tiles.teach()
    by_id = {tile["id"]: tile for tile in tiles.get()["tiles"]}
    assert set(by_id) == set(sim.FACES)
    assert {field: by_id["doll"][field] for field in doll} == doll
    assert (tiles.folder / "tags.json").read_text() == '{"format": 1}'


@needs_shared
@pytest.mark.parametrize("name", ["moles-markers", "moles-plain"])
def test_marks_carried_from_the_bare_board_teach_moles_that_stand_above_their_holes(tmp_path, name):
    folder = SHARED / "photos" / name
    photos = json.loads((folder / "teach.json").read_text())["photos"]
    with owning(tmp_path, MOLES) as owner:
        for step, truth in zip(("bare", "pairs", "flipped"), photos, strict=True):
            photo = owner.upload(step, (folder / truth["file"]).read_bytes())
            shows = {tap["slot"]: tap["shows"] for tap in truth["taps"]}
            assert all(tap["shows"] in (None, shows[tap["slot"]]) for tap in photo["taps"])
            carried = [tap | {"shows": shows[tap["slot"]]} for tap in photo["taps"]]
            owner.mark(photo, truth["taps"] if step == "bare" else carried)
        assert owner.post("lesson/teach")["state"] == "taught"
        look = owner.hub.shelf.look(MOLES)
    readings = [
        (label, answer["slots"][slot])
        for file, answer in json.loads((folder / "answers.json").read_text()).items()
        for slot, label in look.read(read_photo(folder / file)).places.items()
        if slot not in answer["covered"]
    ]
    assert not [pair for pair in readings if pair[0] not in ("unknown", pair[1])]
    assert sum(label == truth for label, truth in readings) > 0.95 * len(readings)
