"""Makes a kit with the command, and looks at its pages as a printer would put them on paper."""

import numpy as np
import pypdfium2

from tests.hub.cli.test_commands import run

DOTS = 5  # a millimetre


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
