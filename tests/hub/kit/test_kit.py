"""The kit's pages, turned into pictures and measured."""

import subprocess
import sys
from types import SimpleNamespace

import numpy as np
import pytest
from msgspec.structs import replace

from hub.app.parts import BOX_KINDS
from hub.devices.network import home_address
from hub.store.players import Players
from hub.store.settings import load_settings
from tests.support.commands import assert_refused, run
from tests.support.printing import (
    DOTS,
    FOREST,
    boxes,
    colours_of,
    keep,
    printed,
    shades_of,
    text_of,
)
from tests.support.qr import read_qr
from vision.board.finding import find_markers

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}


@pytest.fixture(scope="module", params=[("a4", "fr"), ("letter", "en")], ids="-".join)
def whole(request, tmp_path_factory):
    paper, language = request.param
    folder = tmp_path_factory.mktemp(paper)
    pages, _ = printed(folder, "--paper", paper.upper(), "--language", language)
    assert not (folder / "data").exists()
    return pages, [shades_of(page) for page in pages], paper, language


def test_vision_finds_each_marker_at_its_corner(whole):
    found = find_markers(whole[1][0])
    assert sorted(found) == [0, 1, 2, 3]
    middle = np.mean(list(found.values()), axis=(0, 1))
    sides = [tuple(np.sign(found[number].mean(axis=0) - middle)) for number in range(4)]
    assert sides == [(-1, -1), (1, -1), (1, 1), (-1, 1)]
    for corners in found.values():
        assert (corners[2] - corners[0]) / DOTS == pytest.approx([24, 24], abs=0.5)


def test_every_page_has_a_true_scale_bar_and_a_printable_margin(whole):
    pages, pictures, paper, _ = whole
    for page, shades in zip(pages, pictures, strict=True):
        assert np.array(page.get_size()) * 25.4 / 72 == pytest.approx(PAPERS[paper], abs=0.05)
        [bar] = [box for box in boxes(shades[-30 * DOTS :] < 128) if 50 < box[2] < 150]
        assert bar[2] == pytest.approx(100, abs=0.3)
        margin = 9 * DOTS
        assert (shades < 200).sum() == (shades[margin:-margin, margin:-margin] < 200).sum()


def test_it_is_all_there_in_its_language(whole):
    pages, _, _, language = whole
    text = text_of(*pages)
    shovels, words = {
        "en": ("{} shovel", ["red heart", "night spirit", "Repeat", "Caesar", "stand-in"]),
        "fr": ("{} pelle", ["cœur rouge", "esprit de la nuit", "Répéter", "Émile", "provisoire"]),
    }[language]
    assert [text.count(shovels.format(count)) for count in (1, 2, 3, 4)] == [6, 9, 9, 6]
    assert [word for word in words if word not in text] == []
    assert "_" not in text and "kit-" not in text and "{" not in text


def test_the_qr_code_holds_the_address_and_never_the_key(tmp_path):
    (tmp_path / "data").mkdir()
    key = load_settings(tmp_path / "data").key
    [page], _ = printed(tmp_path, "--part", "qr", "--port", 8123)
    assert read_qr(shades_of(page)) == f"http://{home_address()}:8123/"
    assert key not in text_of(page)


def test_names_stay_text_and_missing_letters_are_owned_up_to(tmp_path):
    keep(tmp_path, FOREST)
    names = ["Zoe\u0301 Œil", "{nb} **a**", ") Tj (\\", "Li李明", "W" * 60]
    options = [word for name in names for word in ("--player", name)]
    [easels, tokens], outcome = printed(tmp_path, "--part", "tokens", "--part", "easels", *options)
    text = text_of(tokens)
    for shown in ("Zoé Œil", "{nb} **a**", ") Tj (\\", "Li__", "hibou <b>&", "font lacks"):
        assert shown in text
    assert text.count("W") == 60 and "font lacks" in outcome.stderr
    assert "blank" in text_of(easels) and "font lacks" not in text_of(easels)


def test_a_taught_tile_has_its_photo_and_a_known_player_a_token(tmp_path, monkeypatch):
    look = SimpleNamespace(
        labels=["Hibou"], thumbnail=lambda _: np.full((64, 64, 3), (200, 10, 90), np.uint8)
    )
    monkeypatch.setattr("hub.store.boxes.load_look", lambda *_: look)
    keep(tmp_path, replace(FOREST, look="look-1"))
    Players(tmp_path / "data", BOX_KINDS).change("Mamie", size="huge")
    [page], _ = printed(tmp_path, "--part", "tokens")
    [photo] = boxes((colours_of(page) == (90, 10, 200)).all(axis=2))
    assert photo[2:] == pytest.approx([28, 28], abs=0.5) and "Mamie" in text_of(page)


def test_bad_input_is_named_and_nothing_is_written(tmp_path):
    kit = ("kit", "--data", tmp_path, "--out", tmp_path / "kit.pdf")
    assert_refused(run(*kit, "--profile", tmp_path / "nothing"), "nothing")
    assert_refused(run(*kit, "--player", "x" * 61), "players")
    assert_refused(run(*kit, "--tile-mm", "nan"), "tile_mm")
    assert_refused(run(*kit, "--out", tmp_path / "nowhere/kit.pdf"), "nowhere")
    assert not list(tmp_path.iterdir())


def test_a_hub_does_not_load_the_pdf_library():
    check = "import sys, hub.app.real, hub.cli.kit; sys.exit('fpdf' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
