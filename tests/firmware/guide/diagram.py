"""Draws the header from above, with each wire running out to what it joins."""

from html import escape

from firmware.wiring import Wiring
from tests.firmware.guide.wires import Wire, header, wires

WIDTH, TOP, ROW = 1000, 80, 32
MIDDLE = WIDTH // 2
PIN_OFFSET, NAME_OFFSET, BOX_OFFSET, BOX_WIDTH = 17, 42, 130, 355
INK, UNUSED = "#1c1c1c", "#666666"
PART_COLOURS = {"Readers": "#0b5cad", "Pad": "#0a6b3d", "Meadow": "#7a3e9d"}
PANEL_COLOUR = "#a34700"


def diagram(wiring: Wiring) -> str:
    names = header()
    joined = {wire.position: wire for wire in wires(wiring)}
    rows = len(names) // 2
    height = TOP + rows * ROW + 10
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" role="img" '
            'font-family="sans-serif" font-size="14">',
            "<title>Molehill's default wiring. The pin table of the build guide says the same.</title>",
            f'<rect width="{WIDTH}" height="{height}" fill="#ffffff"/>',
            _text(MIDDLE, 22, "The Pi from above, with its header on the right", "middle", INK),
            _text(MIDDLE, 42, "Pin 1 is at the memory card's end", "middle", INK),
            f'<rect x="{MIDDLE - 35}" y="{TOP - 19}" width="70" height="{rows * ROW + 6}" fill="#dddddd"/>',
            *(
                shape
                for position, name in names.items()
                for shape in _pin(position, name, joined.get(position))
            ),
            "</svg>\n",
        ]
    )


def _text(x: int, y: int, words: str, anchor: str, colour: str) -> str:
    return f'<text x="{x}" y="{y + 5}" text-anchor="{anchor}" fill="{colour}">{escape(words)}</text>'


def _pin(position: int, name: str, wire: Wire | None) -> list[str]:
    side, anchor = (-1, "end") if position % 2 else (1, "start")
    x, y = MIDDLE + side * PIN_OFFSET, TOP + (position - 1) // 2 * ROW
    colour = PART_COLOURS.get(wire.part, PANEL_COLOUR) if wire else UNUSED
    fill, digits = (colour, "#ffffff") if wire else ("#ffffff", UNUSED)
    shapes = [
        f'<circle cx="{x}" cy="{y}" r="13" fill="{fill}"/>',
        _text(x, y, str(position), "middle", digits),
        _text(MIDDLE + side * NAME_OFFSET, y - 9 if wire else y, name, anchor, colour),
    ]
    if wire is None:
        return shapes
    edge = MIDDLE + side * BOX_OFFSET
    left = min(edge, edge + side * BOX_WIDTH)
    return [
        f'<path d="M{x} {y}H{edge}" stroke="{colour}" stroke-width="3"/>',
        f'<rect x="{left}" y="{y - 13}" width="{BOX_WIDTH}" height="26" fill="none" stroke="{colour}"/>',
        _text(edge + side * 10, y, f"{wire.part}: {wire.end}", anchor, INK),
        *shapes,
    ]
