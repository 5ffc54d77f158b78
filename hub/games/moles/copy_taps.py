"""Carries a board's taps over to its next photo, so that each hole is tapped only once."""

from collections.abc import Sequence
from dataclasses import replace

from hub.formats.errors import BadInput
from hub.formats.photos import decode_photo
from hub.rules import COLOURS, moles
from hub.store.box import learn_look
from hub.store.lesson import Photo, Spot, tapped
from vision.reading import EMPTY

_ANYTHING = "hole"  # a board is learnt only with some piece on it, and here only its places matter


def carried(earlier: Sequence[Photo], photo: Photo) -> tuple[Spot, ...]:
    """Where the holes lie in this photo; with their colours too, once every colour has been tapped."""
    earlier = [each for each in earlier if each.lines]
    if not earlier:
        return ()
    shown = {spot.shows for each in earlier for spot in each.spots}
    if shown <= {EMPTY, None}:
        earlier = [
            replace(each, spots=tuple(replace(s, shows=_ANYTHING) for s in each.spots)) for each in earlier
        ]
    try:
        sight = learn_look(moles.NAME, tapped(earlier)).read(decode_photo(photo.jpeg))
    except BadInput:
        return ()  # teaching will say what is wrong with the earlier taps
    # A colour that was never taught would be read as the nearest that was.
    known = COLOURS if shown >= set(COLOURS) else ()
    return tuple(
        Spot(round(x), round(y), sight.places[slot] if sight.places[slot] in known else None, slot)
        for slot, (x, y) in sight.centres.items()
        if 0 <= round(x) < photo.width and 0 <= round(y) < photo.height
    )
