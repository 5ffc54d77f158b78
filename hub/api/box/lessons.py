"""The web's port for teaching. A lesson lives in the hub's memory, so a page may come and go."""

import itertools
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Literal

from hub.api.box import teaching_errors
from hub.api.box.context import BoxContext
from hub.api.box.teaching_errors import FLIPPED, PAIRS, Complaint
from hub.formats import names
from hub.formats.errors import BadInput, NotNow
from hub.formats.photos import decode_photo
from hub.games import GAMES
from hub.games.moles.copy_taps import carried
from hub.rules import moles, tiles
from hub.rules.verdict import check_choice
from hub.store import lesson as stored
from hub.store.box import checked_name, learn_look, with_tiles_of
from hub.store.lesson import Photo, Spot
from vision.reading import TappedPhoto
from web.port import Reader
from web.routes.box.teaching import LessonPhoto, LessonView, Mark, Remark

BARE, MORE = "bare", "more"
STEPS = {moles.NAME: (BARE, PAIRS, FLIPPED), tiles.NAME: ("backs", "faces")}
MOST_PHOTOS = 8  # decoded together they take 46 MB
SHORTEST = 120  # pixels along a photo's side


@dataclass(frozen=True)
class Lesson:
    state: Literal["none", "tapping", "teaching", "refused", "taught"] = "tapping"
    photos: tuple[Photo, ...] = ()
    complaints: tuple[Complaint, ...] = ()

    def photo(self, id_: int) -> Photo:
        for photo in self.photos:
            if photo.id == id_:
                return photo
        raise NotNow("photo-gone", "that photo is no longer in the lesson; look at the lesson again")


class Lessons:
    def __init__(self, context: BoxContext) -> None:
        self._context = context
        self._lessons = dict.fromkeys(STEPS, Lesson("none"))  # each is replaced whole, so readers never wait
        self._lock = threading.Lock()
        self._ids = itertools.count(1)

    def view(self, reader: Reader, game: str) -> LessonView:
        context, words = self._context, self._context.gateway.words(reader.language)
        with context.serving(reader, game):
            lesson = self._lessons[game]
            camera, pauses = context.gateway.loop.read(
                lambda s: (context.has_camera(s), context.would_disturb(s, game))
            )
            kept = stored.are_kept(context.boxes.folder(game))
        photos = [
            LessonPhoto(p.id, p.step, p.width, p.height, [Mark(s.x, s.y, s.shows, s.slot) for s in p.spots])
            for p in lesson.photos
        ]
        said = [
            Remark(each.code, words.say(each.code, each.values), each.blocking, [*each.taps], [*each.photos])
            for each in lesson.complaints
        ]
        forgotten = lesson.state == "taught" and context.boxes.look(game) is None
        state = "tapping" if forgotten else lesson.state
        return LessonView(state, [*STEPS[game]], photos, said, kept, camera, pauses)

    def begin(self, reader: Reader, game: str) -> LessonView:
        with self._changing(reader, game) as lesson:
            if lesson.state == "none":
                with self._context.heavy:
                    kept = stored.kept(self._context.boxes.folder(game))[:MOST_PHOTOS]
                self._set(game, [self._reopened(game, photo) for photo in kept])
            self._context.make_way(game)
        return self.view(reader, game)

    def add_photo(self, reader: Reader, game: str, step: str, data: bytes | None) -> LessonView:
        with self._changing(reader, game) as lesson:
            check_choice("step", step, (*STEPS[game], MORE))
            others = [photo for photo in lesson.photos if photo.step != step or step == MORE]
            if len(others) >= MOST_PHOTOS:
                message = f"a lesson takes at most {MOST_PHOTOS} photos; remove one"
                raise BadInput("photos-too-many", message, most=MOST_PHOTOS)
            frame = self._context.picture() if data is None else None
            with self._context.heavy:
                photo = Photo.of(next(self._ids), step, decode_photo(data or b"") if frame is None else frame)
                if min(photo.width, photo.height) < SHORTEST:
                    raise BadInput(
                        "photo-too-small", "this photo is too small to show the pieces; take another"
                    )
                if game == moles.NAME and step != BARE:
                    photo = replace(photo, spots=carried(others, photo))
            self._context.make_way(game)
            self._set(game, [*others, photo])
        return self.view(reader, game)

    def photo(self, reader: Reader, game: str, photo: int) -> bytes:
        with self._context.serving(reader, game):
            return self._lessons[game].photo(photo).jpeg

    def remove_photo(self, reader: Reader, game: str, photo: int) -> LessonView:
        with self._changing(reader, game) as lesson:
            gone = lesson.photo(photo)
            self._set(game, [each for each in lesson.photos if each is not gone])
        return self.view(reader, game)

    def tap(self, reader: Reader, game: str, photo: int, taps: list[Mark]) -> LessonView:
        with self._changing(reader, game) as lesson:
            old = lesson.photo(photo)
            spots = tuple(
                Spot(t.x, t.y, t.shows and _label(t.shows), t.slot and names.tidy(t.slot)) for t in taps
            )
            self._set(game, [replace(old, spots=spots) if each is old else each for each in lesson.photos])
        return self.view(reader, game)

    def teach(self, reader: Reader, game: str) -> LessonView:
        """On the request's thread, which carries on if the page goes away."""
        with self._changing(reader, game) as lesson:
            self._lessons[game] = replace(lesson, state="teaching")
            try:
                with self._context.heavy:
                    complaints = tuple(self._learn(game, lesson.photos, reader.language))
                refused = any(complaint.blocking for complaint in complaints)
                lesson = Lesson("refused" if refused else "taught", lesson.photos, complaints)
            finally:
                self._lessons[game] = lesson
        return self.view(reader, game)

    def finish(self, reader: Reader, game: str, keep_photos: bool) -> None:
        with self._changing(reader, game) as lesson:
            folder = self._context.boxes.folder(game)
            if keep_photos and lesson.photos:
                stored.keep(folder, game, lesson.photos)
            elif lesson.state == "taught":
                stored.forget(folder)
            self._lessons[game] = Lesson("none")

    def forget_photos(self, reader: Reader, game: str) -> None:
        with self._changing(reader, game):
            stored.forget(self._context.boxes.folder(game))

    @contextmanager
    def _changing(self, reader: Reader, game: str) -> Iterator[Lesson]:
        with self._context.serving(reader, game):
            if self._lessons[game].state == "teaching":
                raise NotNow("teaching-now", "the box is being learnt; try again in a moment")
            with self._lock:
                yield self._lessons[game]

    def _set(self, game: str, photos: Sequence[Photo]) -> None:
        order = (*STEPS[game], MORE)
        self._lessons[game] = Lesson("tapping", tuple(sorted(photos, key=lambda p: order.index(p.step))))

    def _reopened(self, game: str, kept: TappedPhoto) -> Photo:
        step = kept.name.partition("-")[0]
        photo = Photo.of(next(self._ids), step if step in STEPS[game] else MORE, kept.pixels)
        scale = photo.width / kept.pixels.shape[1]
        return replace(photo, spots=tuple(Spot(t.x * scale, t.y * scale, t.shows, t.slot) for t in kept.taps))

    def _learn(self, game: str, photos: Sequence[Photo], language: str) -> list[Complaint]:
        """A look with which no game could be followed never replaces the one in use."""
        if complaints := list(teaching_errors.unnamed(photos)):
            return complaints
        tapped, odd = stored.tapped(photos), list(teaching_errors.odd_pairs(photos))
        try:
            look = learn_look(game, tapped)
            GAMES[game].check_look(look)
        except BadInput as error:
            return [teaching_errors.traced(error.code, error.values, True, photos), *odd]
        self._context.make_way(game)
        self._context.boxes.change(game, lambda box: with_tiles_of(box, tapped, language), look)
        return [*odd, *(teaching_errors.traced(note.code, note.values, False, photos) for note in look.notes)]


def _label(text: str) -> str:
    return names.label(checked_name(text))
