"""The page's own drawings, each cut out of its sprite sheets as an SVG that stands alone."""

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from jinja2 import Template

import web

INK = "#000000"
_OPEN = '<svg xmlns="http://www.w3.org/2000/svg"'
# The page's stylesheet gives its icons these.
_ICON = f'fill="none" stroke="{INK}" stroke-width="2.5" stroke-linecap="round" stroke-linejoin="round"'


@cache
def sprites() -> dict[str, Element]:
    sheets = sorted(Path(web.__file__).with_name("templates").rglob("*.svg"))
    markup = "".join(sheet.read_text(encoding="utf-8") for sheet in sheets)
    root = ElementTree.fromstring(f"<svg>{Template(markup).render().replace('currentColor', INK)}</svg>")
    return {element.attrib["id"]: element for element in root.iter() if "id" in element.attrib}


def _markup(elements: Iterable[Element]) -> str:
    return "".join(ElementTree.tostring(element, encoding="unicode") for element in elements)


def _used(element: Element) -> Iterator[Element]:
    """Each comes before whatever uses it, as fpdf2 needs."""
    for use in element.iter("use"):
        used = sprites()[use.attrib["href"].removeprefix("#")]
        yield from _used(used)
        yield used


def alone(symbol: Element, drawn: str, style: str = f'fill="{INK}"') -> bytes:
    defs, box = _markup(dict.fromkeys(_used(symbol))), symbol.attrib["viewBox"]
    return f'{_OPEN} viewBox="{box}"><defs>{defs}</defs><g {style}>{drawn}</g></svg>'.encode()


@cache
def picture(name: str) -> bytes:
    symbol = sprites()[f"p-{name}"]
    return alone(symbol, _markup(symbol))


@cache
def icon(name: str) -> bytes:
    symbol = sprites()[f"i-{name}"]
    return alone(symbol, _markup(symbol), _ICON)


def modules(rows: Iterable[Iterable[int]]) -> bytes:
    """A square code's dark cells as one path, since separate squares print with hairlines between them."""
    cells = [list(row) for row in rows]
    path = "".join(f"M{x} {y}h1v1h-1z" for y, row in enumerate(cells) for x, dark in enumerate(row) if dark)
    return f'{_OPEN} viewBox="0 0 {len(cells)} {len(cells)}"><path d="{path}" fill="{INK}"/></svg>'.encode()
