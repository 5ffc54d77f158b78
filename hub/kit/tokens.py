"""The tokens that are tapped on the pad."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from hub.kit import art
from hub.kit.sheets import Area, Sheets, batches

DrawToken = Callable[[Area], None]
TOKEN_ROWS, TOKEN_COLUMNS, TOKEN = 4, 4, 45
ANIMALS = ("fox", "rabbit", "owl", "frog", "cat", "bear")
# Each has its icon, and an outline that fingers can tell: its corners, and where the first is, in degrees.
BUTTONS = {"repeat": ("again", 72, 0), "status": ("more", 4, 45), "yes": ("yes", 3, 90), "no": ("no", 5, 270)}


def draw_tokens(
    sheets: Sheets, pieces: Sequence[DrawToken], games: Sequence[str], players: Sequence[str]
) -> None:
    tokens: list[DrawToken] = [
        *(partial(_button, sheets, button) for button in BUTTONS),
        *pieces,
        *(partial(_game, sheets, game, sheets.words.name("game", game)) for game in games),
    ]
    # The animals that no name takes are for guests.
    for index in range(max(len(players), len(ANIMALS))):
        animal = ANIMALS[index % len(ANIMALS)]
        name = players[index] if index < len(players) else sheets.say(f"page-animal-{animal}")
        tokens.append(partial(_player, sheets, animal, name))
    for batch in batches(tokens, TOKEN_ROWS * TOKEN_COLUMNS):
        body = sheets.page(sheets.say("kit-part-tokens"), sheets.say("kit-tokens-advice"))
        for token, place in zip(batch, body.grid(TOKEN_ROWS, TOKEN_COLUMNS), strict=False):
            token(place.square(TOKEN))


def _button(sheets: Sheets, button: str, area: Area) -> None:
    icon, corners, first = BUTTONS[button]
    angles = [math.radians(first + 360 * corner / corners) for corner in range(corners)]
    radius = TOKEN / 2 / max(abs(math.cos(angle)) for angle in angles)
    x, y = area.middle
    y -= radius * (max(map(math.sin, angles)) + min(map(math.sin, angles))) / 2
    with sheets.pen() as pdf:
        pdf.polygon([(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles])
    sheets.write(Area(x - 15, y - 12, 30, 9), sheets.say(f"button-{button}"), 19, bold=True)
    sheets.draw(Area(x - 8, y - 3, 16, 16), art.icon(icon))


def _game(sheets: Sheets, game: str, name: str, area: Area) -> None:
    sheets.outline(area, radius=10)
    sheets.draw(area.band(3, 28).square(28), art.picture(game))
    sheets.write(area.inset(3).band(29, 9), name, 14, bold=True)


def _player(sheets: Sheets, animal: str, name: str, area: Area) -> None:
    sheets.ring(area)
    sheets.draw(area.band(3, 22).square(22), art.picture(animal))
    sheets.write(area.part(7, 26, TOKEN - 14, 12), name, 18, bold=True)
