"""A change to a box says what it removes, and can be undone."""

from hub.store.stickers import Piece
from tests.support.boxes import EASEL, MOLES, TILES, encoded, marks_of, owning, simulated
from tests.support.hubs import card, tiles_start


def undo(owner):
    """Gives what the change had removed."""
    last = owner.get("last-change")
    owner.post("undo", {"change": last["id"]})
    return last["lost"]


def test_a_careful_change_is_stopped_only_if_it_removes_more_than_it_names(tiles):
    assert (
        tiles.post("easels?careful=yes", {"pictures": EASEL}, status=409)["message"] == "8 stand-in easels."
    )
    assert not tiles.files()
    before = tiles.post("easels", {"pictures": EASEL})
    refusal = tiles.post("tiles?careful=yes&lang=fr", {"was": "doll"}, status=409)
    assert refusal["message"] == "Le chevalet avec chien bleu, grotte, poupée et forêt."
    assert tiles.get() == before
    tiles.post("tiles?careful=yes", {"was": "campfire"})
    assert tiles.post("easels?careful=yes", {"was": EASEL[::-1]})["easels"] == []


def test_only_the_last_change_is_undone_and_never_over_what_play_has_added(tiles):
    before = tiles.post("tiles", {"tile": {"names": {"en": "Owl"}}})
    earlier = tiles.get("last-change")["id"]
    tiles.post("restore", {"part": "tiles"})
    assert tiles.refused("POST", "undo", {"change": earlier}, 409) == "box-changed-since"
    assert (undo(tiles), tiles.get()) == (["The tile: Owl."], before)
    tiles.post("tiles", {"was": "owl"})
    tiles.post("/api/games", tiles_start(easels=[EASEL]))
    tiles.settled()
    assert tiles.get("last-change") == {"id": None, "lost": []}


def test_cards_come_back(moles):
    moles.post("cards", {"card": card(1, red=4)})
    before = moles.post("cards", {"card": card(2, red=4)})
    moles.post("restore", {"part": "deck"})
    assert (undo(moles), moles.get()) == (["2 of your cards."], before)


def test_undoing_a_new_role_gives_the_stickers_their_old_tile(tiles):
    stickers = tiles.hub.stickers
    tiles.hub.gateway.save(lambda _: stickers.keep({"04AABBCC": Piece("tile", ("cave",))}))
    tiles.post("tiles", {"was": "swap"})
    tiles.post("tiles", {"was": "cave", "tile": {"role": "swap"}})
    assert stickers.get("04AABBCC").names == ("swap",)
    undo(tiles)
    stickers.refresh()
    assert stickers.get("04AABBCC").names == ("cave",)


def test_teaching_two_pictures_again_keeps_the_other_tiles_and_can_be_undone(tiles):
    tiles.teach({"campfire": "Feu de joie"})
    assert tiles.get("last-change")["lost"] == []
    before = tiles.post("easels", {"pictures": EASEL})
    faces = next(photo for photo in tiles.get("lesson")["photos"] if photo["step"] == "faces")
    tiles.mark(faces, [m for m in marks_of(simulated(TILES)[1]["faces"]) if m["shows"] in ("house", "cave")])
    warning = tiles.post("lesson/teach?careful=yes", status=409)["message"]
    assert "Feu de joie" in warning and "doll" in warning and "cave" not in warning
    assert "pieces-unmarked" in [remark["code"] for remark in tiles.post("lesson/teach")["remarks"]]
    box = tiles.get()
    assert {(t["name"], t["count"]) for t in box["tiles"]} == {
        (t["name"], t["count"]) for t in before["tiles"]
    }
    assert (box["easels"], set(box["thumbnails"])) == ([EASEL], {"back", "house", "cave"})
    assert undo(tiles) == [warning]
    assert set(tiles.get()["thumbnails"]) == set(before["thumbnails"])


def test_a_lesson_outlasts_a_restart_and_leaves_no_photo_once_given_up(tmp_path):
    bare = simulated(MOLES)[1]["bare"]
    with owning(tmp_path, MOLES) as owner:
        photo = owner.upload("bare", encoded(bare.pixels, ".jpg"))
        photos = owner.mark(photo, marks_of(bare))["photos"]
        picture = owner.get(f"lesson/photos/{photo['id']}")
    with owning(tmp_path, MOLES) as owner:
        assert owner.post("lesson")["photos"] == photos
        assert owner.get(f"lesson/photos/{photo['id']}") == picture
        assert owner.upload("bare", picture)["id"] != photo["id"]
        assert len(list(tmp_path.rglob("*.jpg"))) == 1
        owner.post("lesson/finish", {})
    assert not list(tmp_path.rglob("*.jpg"))
