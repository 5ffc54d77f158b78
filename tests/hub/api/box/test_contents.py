"""A box's lists, as the page reads them."""

from tests.support.boxes import TILES
from tests.support.owners import real_cards, worths


def test_a_new_box_is_all_stand_ins_and_says_so(moles):
    box = moles.get(key=False)
    assert (box["stand_in"], real_cards(box), worths(box)) == (["deck"], [], {1: 6, 2: 9, 3: 9, 4: 6})
    box = moles.get(f"/api/boxes/{TILES}?lang=fr", key=False)
    assert box["laid"] == {"together": 20, "race": 25} and all(tile["stand_in"] for tile in box["tiles"])
    assert box["tiles"][0]["name"] == "chien bleu"
    assert not moles.files()
