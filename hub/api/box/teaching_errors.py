"""Traces each of teaching's complaints to the taps that it is about."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from hub.formats import names
from hub.rules.verdict import Value
from hub.store.lesson import Photo, Spot

Where = tuple[int, int]  # a photo's id, and a position among its taps
_PIECES = {"label": "piece", "first_label": "piece", "other_label": "was", "second_label": "was"}


@dataclass(frozen=True)
class Complaint:
    code: str
    blocking: bool
    values: Mapping[str, Value] = field(default_factory=dict)
    taps: Sequence[Where] = ()
    photos: Sequence[int] = ()


def traced(code: str, values: Mapping[str, Value], blocking: bool, photos: Sequence[Photo]) -> Complaint:
    """Vision names a tap by its photo and slot, or by its photo and position; a sentence needs its pieces."""
    taps = [
        (photo.id, index)
        for photo in photos
        for index, spot in enumerate(photo.spots)
        if _is_meant(code, values, photo, index, spot)
    ]
    named = [photo.id for photo in photos if photo.name == values.get("photo")]
    worded = {
        **values,
        **{_PIECES[name]: names.piece(str(values[name])) for name in values if name in _PIECES},
    }
    return Complaint(code, blocking, worded, taps, list(dict.fromkeys((*named, *(id_ for id_, _ in taps)))))


def _is_meant(code: str, values: Mapping[str, Value], photo: Photo, index: int, spot: Spot) -> bool:
    position = f"{photo.name} ({spot.x:.0f}, {spot.y:.0f})"
    if code in ("one-example", "hard-to-tell"):
        return names.piece(spot.shows or "") == names.piece(str(values["label"]))
    if code == "slots-overlap":
        return spot.slot in (values["slot"], values["other"])
    if isinstance(number := values.get("tap"), int):
        return (photo.name, index + 1) == (values["photo"], number)
    slots = [
        (values.get(a), values.get(b))
        for a, b in (("photo", "slot"), ("other", "slot"), ("other_photo", "other_slot"))
    ]
    by_slot = spot.slot is not None and (photo.name, spot.slot) in slots
    return by_slot or position in (values.get("tap"), values.get("first"), values.get("second"))


def unnamed(photos: Sequence[Photo]) -> Iterator[Complaint]:
    if taps := [
        (photo.id, index) for photo in photos for index, spot in enumerate(photo.spots) if not spot.shows
    ]:
        yield Complaint("taps-unnamed", True, {}, taps, list(dict.fromkeys(id_ for id_, _ in taps)))
