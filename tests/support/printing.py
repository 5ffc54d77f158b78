"""Makes a kit with the command, and looks at its pages as a printer would put them on paper."""

import cv2
import numpy as np
import pypdfium2

from hub.games.moles.box import MolesBox
from hub.games.moles.record import CardLine
from hub.games.tiles.box import Tile, TilesBox
from hub.store.box import save_box
from tests.support.commands import run

DOTS = 5  # a millimetre
DECK = (
    CardLine(2, {"green": 3, "red": 1}),
    CardLine(1, {"blue": 2}),
    CardLine(2, {"yellow": 4, "blue": 0}),
)
MEADOW = MolesBox("up-and-down", deck=DECK)
FOREST = TilesBox("chien-bleu", tiles=(Tile("house"), Tile("hibou", names={"fr": "hibou <b>&"})))


def printed(folder, *options):
    outcome = run("kit", "--out", folder / "kit.pdf", "--data", folder / "data", *options)
    assert outcome.exit_code == 0, outcome.stderr
    return pages_of((folder / "kit.pdf").read_bytes()), outcome


def pages_of(pdf):
    return list(pypdfium2.PdfDocument(pdf))


def text_of(*pages):
    return " ".join(" ".join(page.get_textpage().get_text_range() for page in pages).split())


def colours_of(page):
    return np.array(page.render(scale=DOTS * 25.4 / 72).to_pil().convert("RGB"))


def shades_of(page):
    return colours_of(page).min(axis=2)


def keep(folder, box):
    save_box(folder / "data/boxes" / box.game, box)


def boxes(mask):
    """Around each patch, in millimetres: x, y, width and height."""
    return cv2.connectedComponentsWithStats(mask.astype(np.uint8))[2][1:, :4] / DOTS
