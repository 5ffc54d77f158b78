"""Chien Bleu at the buttons."""

from hub.rules import Grid
from tests.support.buttons import ButtonSession
from tests.support.hubs import tiles_start


def test_a_race_on_a_small_grid_with_its_own_easels():
    buttons, easel = ButtonSession(), ("doll", "cave", "forest", "campfire", "blue-dog")
    buttons.menu("menu-new-game", "chien-bleu", "Fox", "Owl")
    for option in (("option-race",), ("option-grid", "4x4"), ("option-easels", *easel, *easel[::-1])):
        buttons.pick("answer-options", *option)
    buttons.pick("answer-start")
    assert (buttons.state.start.grid, buttons.state.start.easels) == (Grid(4, 4), (easel, easel[::-1]))


def test_a_tile_is_predicted_and_entered_with_no_camera():
    buttons = ButtonSession(tiles_start())
    buttons.menu("menu-predict", "doll")
    assert "right" in buttons.menu("menu-turn", "doll")
    buttons.tap("picture", "cave")
    assert "wrong" in buttons.menu("menu-turn", "B1", "forest")
    assert "wrong" in buttons.menu("menu-turn", "doll") + buttons.press("no")
