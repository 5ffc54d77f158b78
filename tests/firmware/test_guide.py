import re
from pathlib import Path

from click.testing import CliRunner

from firmware.wiring import PanelWiring, Wiring
from tests.firmware.guide.__main__ import main
from tests.firmware.guide.diagram import diagram
from tests.firmware.guide.wires import pin_table, wires

DOCS = Path(__file__).parents[2] / "docs"


def test_the_guide_is_current(tmp_path):
    guide = (DOCS / "build.md").read_text("utf-8")
    (tmp_path / "build.md").write_text(re.sub(r"(?m)^\| \d+ \| .*\n", "", guide), "utf-8")
    assert CliRunner().invoke(main, [str(tmp_path)]).exit_code == 0
    for name in ("build.md", "wiring.svg"):
        assert (tmp_path / name).read_bytes() == (DOCS / name).read_bytes(), (
            "python -m tests.firmware.guide docs"
        )


def test_the_pad_has_the_usual_rc522_pins():
    pad = {w.end.split()[0]: (w.position, w.name) for w in wires(Wiring()) if w.part in ("Pad", "Readers")}
    assert pad == {
        "3.3V,": (17, "3V3"),
        "MOSI": (19, "GPIO10"),
        "GND": (20, "GND"),
        "MISO": (21, "GPIO9"),
        "RST": (22, "GPIO25"),
        "SCK": (23, "GPIO11"),
        "SDA": (24, "GPIO8"),
    }


def test_both_follow_the_wiring():
    moved = Wiring(panel=PanelWiring(yes=21))
    assert "| 40 | GPIO21 | Buttons | Yes" in pin_table(moved)
    assert diagram(moved) != diagram(Wiring())


def test_a_guide_without_its_marks_is_left_alone(tmp_path):
    (tmp_path / "build.md").write_text("Mine")
    assert CliRunner().invoke(main, [str(tmp_path)]).exit_code == 2
    assert (tmp_path / "build.md").read_text() == "Mine"
