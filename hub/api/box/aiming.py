"""Advice on the camera's picture, and what a taught box reads in it."""

from hub.api.box.context import BoxContext
from hub.formats import names
from vision.advice import advise
from vision.reading import Sight
from web.port import Reader
from web.routes.box.teaching import Advice, SightPlace, SightView

GOOD = "aim-good"


class Aiming:
    def __init__(self, context: BoxContext) -> None:
        self._context = context

    def sight(self, reader: Reader, game: str, read: bool) -> SightView:
        context, words = self._context, self._context.gateway.words(reader.language)
        pixels, look = context.pictures.latest(), context.boxes.look(game)
        with context.heavy:
            sight = look.read(pixels) if look and read else Sight({})
            codes = advise(pixels, sight) or [GOOD]
        places = []
        for slot, (x, y) in sight.centres.items():
            piece = names.piece(sight.places[slot])
            places.append(SightPlace(slot, round(x, 1), round(y, 1), piece, words.name("piece", piece)))
        advice = [Advice(code, words.say(code)) for code in codes]
        return SightView(pixels.shape[1], pixels.shape[0], advice, places, float(sight.radius))
