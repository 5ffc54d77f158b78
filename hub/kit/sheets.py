"""Pages with a heading and a scale bar, and the few ways of drawing on them. Lengths are in millimetres."""

import io
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from importlib.resources import files
from typing import Literal, TypeVar

from fpdf import FPDF
from PIL.Image import Image

from hub.rules.verdict import Value
from hub.words.catalogue import Words

T = TypeVar("T")
PAPER_SIZES = {"a4": (210, 297), "letter": (215.9, 279.4)}
# What fits on both papers with a margin of 10 mm, so that one layout serves.
WIDTH, HEADING, BODY, FOOTING = 190, 29, 216, 14
SCALE_BAR = 100
POINT = 25.4 / 72
LEADING, BASELINE = 1.2, 0.77  # of the type size, and of the line
SMALLEST_TYPE = 5  # points: sixty of the widest letter then fit on a token
GREY = 110
GAP_FOR_LETTER = "_"
_FONT = files("fontpkg_atkinson_hyperlegible") / "files"
_DASHES = {"cut": (0, 0), "fold": (2.5, 1.5)}


@dataclass(frozen=True)
class Area:
    x: float
    y: float
    width: float
    height: float

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def part(self, x: float, y: float, width: float, height: float) -> "Area":
        return Area(self.x + x, self.y + y, width, height)

    def band(self, y: float, height: float) -> "Area":
        return self.part(0, y, self.width, height)

    def inset(self, by: float) -> "Area":
        return self.part(by, by, self.width - 2 * by, self.height - 2 * by)

    def square(self, side: float) -> "Area":
        """In the middle."""
        return self.part((self.width - side) / 2, (self.height - side) / 2, side, side)

    def grid(self, rows: int, columns: int) -> list["Area"]:
        """Row by row."""
        width, height = self.width / columns, self.height / rows
        return [self.part(x * width, y * height, width, height) for y in range(rows) for x in range(columns)]


def batches(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


class Sheets:
    def __init__(self, paper: str, words: Words) -> None:
        self.words = words
        self.remarks: list[str] = []
        self._on_this_page: list[str] = []
        self.pdf = pdf = FPDF(unit="mm", format=PAPER_SIZES[paper])
        pdf.alias_nb_pages("")  # or a name holding "{nb}" would print as the number of pages
        pdf.set_auto_page_break(False)
        pdf.set_title(self.say("kit-document"))
        pdf.set_lang(words.language)
        pdf.set_creation_date(datetime.fromtimestamp(0, UTC))  # the same box then gives the same file
        pdf.c_margin = 0
        for style, weight in (("", "Regular"), ("B", "Bold")):
            pdf.add_font("kit", style, str(_FONT / f"AtkinsonHyperlegible-{weight}.ttf"))
        self._letters = set.intersection(*(set(getattr(font, "cmap", ())) for font in pdf.fonts.values()))
        height = HEADING + BODY + FOOTING
        self._page = Area((pdf.w - WIDTH) / 2, (pdf.h - height) / 2, WIDTH, height)

    def say(self, code: str, **values: Value) -> str:
        return self.words.say(code, values)

    def page(self, title: str, advice: str) -> Area:
        """Begins a page, and gives the room between its heading and its footing."""
        self._footing()
        self.pdf.add_page()
        self.write(self._page.band(0, 8), title, 18, bold=True, align="left")
        self.write(self._page.band(9, HEADING - 11), advice, 10.5, align="top")
        return self._page.band(HEADING, BODY)

    def remark(self, code: str) -> None:
        """Something that the owner must know of this page."""
        for said in (self._on_this_page, self.remarks):
            if self.say(code) not in said:
                said.append(self.say(code))

    def finish(self) -> bytes:
        self._footing()
        return bytes(self.pdf.output())

    def write(
        self,
        area: Area,
        text: str,
        size: float,
        bold: bool = False,
        align: Literal["middle", "left", "top"] = "middle",
    ) -> None:
        """At `size` points, or as much smaller as it takes to fit."""
        lines, size = self._fitted(area, self._printable(text), size, bold)
        step = size * POINT * LEADING
        top = area.y if align == "top" else area.y + (area.height - step * len(lines)) / 2
        for number, line in enumerate(lines):
            spare = area.width - self.pdf.get_string_width(line) if align == "middle" else 0
            self.pdf.text(area.x + spare / 2, top + (number + BASELINE) * step, line)

    def draw(self, area: Area, drawing: bytes | Image) -> None:
        """An SVG or a photo."""
        source = io.BytesIO(drawing) if isinstance(drawing, bytes) else drawing
        self.pdf.image(source, area.x, area.y, area.width, area.height, keep_aspect_ratio=True)

    @contextmanager
    def pen(self, kind: Literal["cut", "fold"] = "cut") -> Iterator[FPDF]:
        """A thin grey line: solid to cut along, dashed to fold."""
        with self.pdf.local_context(draw_color=GREY, line_width=0.2):
            self.pdf.set_dash_pattern(*_DASHES[kind])
            yield self.pdf

    def outline(self, area: Area, radius: float = 0) -> None:
        with self.pen() as pdf:
            pdf.rect(area.x, area.y, area.width, area.height, round_corners=radius > 0, corner_radius=radius)

    def ring(self, area: Area) -> None:
        with self.pen() as pdf:
            pdf.ellipse(area.x, area.y, area.width, area.height)

    def home_mark(self, area: Area) -> None:
        self.ring(area)
        dot = area.square(area.width / 2)
        self.pdf.ellipse(dot.x, dot.y, dot.width, dot.height, style="F")

    def bar(self, area: Area) -> None:
        self.pdf.rect(area.x, area.y, area.width, area.height, style="F")

    def mark_stand_in(self, area: Area) -> None:
        self.write(area, self.say("kit-stand-in"), 8)
        self.remark("kit-has-stand-ins")

    def _footing(self) -> None:
        if not self.pdf.page:
            return
        foot = self._page.band(HEADING + BODY, FOOTING)
        self.write(foot.band(0.7, 5.8), " ".join(self._on_this_page), 8.5, bold=True, align="left")
        self._on_this_page = []
        self.bar(foot.part(0, 9, SCALE_BAR, 0.6))
        for at in range(0, SCALE_BAR + 1, 10):
            self.bar(foot.part(min(max(at - 0.15, 0), SCALE_BAR - 0.3), 7, 0.3, 2))
        self.write(foot.part(0, 10, 160, 4), self.say("kit-scale", length=SCALE_BAR), 8.5, align="left")
        self.write(foot.part(WIDTH - 24, 10, 24, 4), f"Molehill · {self.pdf.page}", 8.5)

    def _printable(self, text: str) -> str:
        """A letter that the font lacks leaves a gap to fill by hand."""
        letters = []
        for letter in unicodedata.normalize("NFC", text):
            if ord(letter) in self._letters and letter.isprintable():
                letters.append(letter)
            elif letter.isspace():
                letters.append("\u00a0" if letter in "\u00a0\u202f" else " ")
            else:
                letters.append(GAP_FOR_LETTER)
                self.remark("kit-missing-letters")
        return "".join(letters)

    def _fitted(self, area: Area, text: str, size: float, bold: bool) -> tuple[list[str], float]:
        """A word is only broken once the type is half its size."""
        wanted = size
        while True:
            self.pdf.set_font("kit", "B" if bold else "", size)
            whole = all(self.pdf.get_string_width(word) <= area.width for word in text.split(" "))
            if whole or size <= max(wanted / 2, SMALLEST_TYPE):
                lines = self.pdf.multi_cell(area.width, 1, text, align="L", dry_run=True, output="LINES")
                assert isinstance(lines, list)
                if len(lines) * size * POINT * LEADING <= area.height or size <= SMALLEST_TYPE:
                    return lines, size
            size *= 0.93
