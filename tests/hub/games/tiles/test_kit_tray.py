"""The tray's template, turned into pictures and measured."""

import cv2
import numpy as np
import pytest

from tests.support.printing import (
    DOTS,
    printed,
    shades_of,
    text_of,
)


@pytest.mark.parametrize(("tile", "rows", "columns"), [(50, 2, 2), (70, 3, 3)])
def test_the_trays_pages_join_into_25_pockets_that_fit_the_tile(tile, rows, columns, tmp_path):
    pages, _ = printed(tmp_path, "--part", "tray", "--tile-mm", tile)
    assert len(pages) == rows * columns
    # Each page is cut at its dashes, 5 mm inside its drawing, which begins 10 mm in and 48 mm down.
    cut = [shades_of(page)[53 * DOTS : 259 * DOTS, 15 * DOTS : 195 * DOTS] for page in pages]
    joined = np.block([cut[row * columns : (row + 1) * columns] for row in range(rows)])
    outlines, _ = cv2.findContours((joined > 60).astype(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    insides = [
        np.divide(cv2.boundingRect(each), DOTS) for each in outlines if cv2.contourArea(each, True) < 0
    ]
    pockets = [box for box in insides if tile / 2 < box[2] < 2 * tile]
    assert len(pockets) == 25
    for *_, width, height in pockets:
        assert width == pytest.approx(tile + 2, abs=0.7) and height == pytest.approx(width + 7, abs=0.5)
    assert text_of(pages[0]).count("Albert") == 1
