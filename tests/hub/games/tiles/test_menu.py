"""Chien Bleu at the buttons."""

from hub.rules import Grid
from tests.support.buttons import Pod
from tests.support.hubs import tiles_start


def test_a_race_on_a_small_grid_with_its_own_easels():
    pod, easel = Pod(), ("doll", "cave", "forest", "campfire", "blue-dog")
    pod.menu("menu-new-game", "chien-bleu", "Fox", "Owl")
    for option in (("option-race",), ("option-grid", "4x4"), ("option-easels", *easel, *easel[::-1])):
        pod.pick("answer-options", *option)
    pod.pick("answer-start")
    assert (pod.state.start.grid, pod.state.start.easels) == (Grid(4, 4), (easel, easel[::-1]))


def test_a_tile_is_predicted_and_entered_with_no_camera():
    pod = Pod(tiles_start())
    pod.menu("menu-predict", "doll")
    assert "right" in pod.menu("menu-turn", "doll")
    pod.tap("picture", "cave")
    assert "wrong" in pod.menu("menu-turn", "B1", "forest")
    assert "wrong" in pod.menu("menu-turn", "doll") + pod.press("no")
