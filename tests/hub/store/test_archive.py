import errno
import io
import json
import warnings
import zipfile

import numpy as np
import pytest

from hub.app.parts import BOX_KINDS
from hub.store import box as stored
from hub.store.boxes import Boxes
from tests.support.boxes import MOLES, TILES, owning, simulated
from tests.support.hubs import card
from tests.support.sim import table as sim

TAGS = json.dumps(
    {"format": 1, "stickers": {"04A1B2C3": {"kind": "mole", "names": ["red", "blue"]}}}
).encode()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive, warnings.catch_warnings(action="ignore"):
        for name, content in files.items() if isinstance(files, dict) else files:
            archive.writestr(name, content)
    return data.getvalue()


def ending(files, suffix):
    return next(name for name in files if name.endswith(suffix))


def with_json(files, suffix, **fields):
    name = ending(files, suffix)
    return zipped(files | {name: json.dumps(json.loads(files[name]) | fields)})


def with_array(files, content):
    name = ending(files, ".npz")
    return zipped(files | {name: zipped(unzipped(files[name]) | {"flats.npy": content})})


def array_claiming(shape):
    file = io.BytesIO()
    np.lib.format.write_array_header_1_0(file, {"descr": "|u1", "fortran_order": False, "shape": shape})
    return file.getvalue()


def pickled():
    file = io.BytesIO()
    np.save(file, np.array([{}], object))
    return file.getvalue()


def test_a_box_moves_whole_to_another_hub_without_its_photos(moles, tmp_path):
    moles.teach()
    moles.post("lesson/finish", {"keep_photos": True})
    moles.post("cards", {"card": card(4, black=4)})
    (moles.folder / "tags.json").write_bytes(TAGS)
    data = moles.get("file")
    assert sorted(name.rpartition("/")[2] for name in unzipped(data)) == [
        "board.json",
        "board.npz",
        "box.json",
        "tags.json",
    ]
    with owning(tmp_path / "other", MOLES) as other:
        assert other.send("PUT", "file", data)["deck"] == moles.get()["deck"]
        assert other.files()["tags.json"] == TAGS
    photo = sim.still(simulated(MOLES)[0], 0, light="daylight", disturbance="none")
    assert Boxes(tmp_path / "other", BOX_KINDS).look(MOLES).read(photo.pixels).places == photo.labels


def test_an_untaught_box_replaces_a_taught_one_and_leaves_its_stickers(moles, exported):
    untaught = moles.get("file")
    moles.send("PUT", "file", exported(MOLES))
    (moles.folder / "tags.json").write_bytes(TAGS)
    assert not moles.send("PUT", "file", untaught)["taught"]
    assert list(moles.files()) == ["box.json", "tags.json"]


BAD_FILES = {
    "box-file-foreign": [
        lambda files: b"",
        lambda files: b"a shopping list",
        lambda files: zipped({"tags.json": TAGS}),
        lambda files: zipped({f"my box/{name}": content for name, content in files.items()}),
        lambda files: zipped(files | {"../outside.json": "{}"}),
        lambda files: zipped(files | {"/look-a/board.json": "{}"}),
        lambda files: zipped(files | {"look-a/../../outside.json": "{}"}),
        lambda files: zipped([("box.json", "{}"), *files.items()]),
    ],
    "box-file-damaged": [
        lambda files: zipped(files)[:-200],
        lambda files: zipped(files, zipfile.ZIP_BZIP2),
        lambda files: zipped({"box.json": files["box.json"]}),
        lambda files: zipped(files | {"box.json": "[" * 5000}),
        lambda files: zipped(files | {"tags.json": '{"format": 1, "stickers": {"04": {"kind": "mole"}}}'}),
        lambda files: with_json(files, "box.json", look="../../boxes"),
        lambda files: with_json(files, "box.json", look="look-\0"),
        lambda files: with_json(files, "box.json", game="../ludo"),
        lambda files: with_json(files, "box.json", deck=[card(red=4, blue=4)]),
        lambda files: with_json(files, "box.json", deck=[card(red=1)] * 201),
        lambda files: with_json(files, "board.json", radius=-1),
        lambda files: with_array(files, array_claiming((10**7, 10**7, 3))),
        lambda files: with_array(files, pickled()),
    ],
    "box-file-newer": [
        lambda files: with_json(files, "box.json", format=2),
        lambda files: with_json(files, "board.json", format=2),
        lambda files: zipped(files | {"tags.json": '{"format": 2}'}),
        lambda files: zipped({"box.json": '{"format": 2}', "sounds/bark.ogg": "woof"}),
    ],
    "box-file-too-large": [
        lambda files: zipped(files | {"tags.json": " " * 17_000_000}),
        lambda files: with_array(files, bytes(17_000_000)),
    ],
}


@pytest.mark.parametrize("code", BAD_FILES)
def test_a_bad_file_is_refused_plainly_and_changes_nothing(moles, exported, code):
    moles.send("PUT", "file", zipped(unzipped(exported(MOLES)) | {"tags.json": TAGS}))
    before = moles.files(), moles.get()
    for number, spoil in enumerate(BAD_FILES[code]):
        refusal = moles.send("PUT", "file?lang=fr", spoil(unzipped(exported(MOLES))), status=400)
        assert refusal["error"] == code, number
        assert "Rien n’a changé" in refusal["message"] and "molehill-" not in refusal["detail"]
    assert (moles.files(), moles.get()) == before


def test_a_file_for_the_other_game_or_past_the_limit_is_refused(moles, exported):
    assert moles.refused("PUT", "file", exported(TILES)) == "box-file-other-game"
    moles.send("PUT", "file", bytes(17 * 1024 * 1024), status=413)
    assert not moles.files()


def test_a_full_disk_leaves_the_old_box_and_its_stickers(moles, exported, monkeypatch):
    moles.post("cards", {"card": card(4, black=4)})
    (moles.folder / "tags.json").write_text('{"format": 1}')
    before, data = (moles.files(), moles.get()), zipped(unzipped(exported(MOLES)) | {"tags.json": TAGS})

    def full(path):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(stored, "sync", full)
    assert moles.refused("PUT", "file", data, 507) == "not-saved"
    assert (moles.files(), moles.get()) == before


def test_a_backup_and_a_box_are_not_called_damaged_when_one_is_taken_for_the_other(moles):
    moles.post("cards", {"card": card(4, black=4)})
    assert moles.refused("PUT", "file", moles.get("/api/backup")) == "box-file-foreign"
    assert moles.refused("POST", "/api/restore", moles.get("file")) == "backup-foreign"
