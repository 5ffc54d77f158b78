"""The web's port for a box's lists. A game keeps the pile and easels that it began with, whatever changes."""

from collections.abc import Callable
from urllib.parse import urlencode

from hub.api.box.context import BoxContext, jpeg
from hub.formats import names
from hub.formats.errors import BadInput, NotNow
from hub.formats.lines import CardLine
from hub.play.session import Session
from hub.rules import moles, tiles
from hub.rules.trail import GRIDS
from hub.rules.verdict import check_choice
from hub.store import archive, edits
from hub.store.box import ROLES, Box, Tile, checked_name, label_in
from hub.words.catalogue import LANGUAGES
from vision.reading import Look
from vision.tiles import TileLook
from web.port import Reader, Refused
from web.routes.box.contents import (
    BoxCard,
    BoxTile,
    BoxView,
    CardChange,
    CardFace,
    EaselChange,
    TileChange,
    TileFace,
)

PICTURE = "picture"


class Contents:
    def __init__(self, context: BoxContext) -> None:
        self._context = context
        self._boxes = context.boxes

    def view(self, reader: Reader, game: str) -> BoxView:
        with self._context.serving(reader, game):
            box, look = self._boxes.box(game), self._boxes.look(game)
        words = self._context.gateway.words(reader.language)
        thumbnails = {
            piece: f"/api/boxes/{game}/thumbnail?{urlencode({'piece': piece, 'look': box.look})}"
            for piece in map(names.piece, look.labels if look else ())
        }
        real, ours = len(box.real_cards), edits.set_by_us(box, box.tiles)
        deck = [BoxCard(card.shovels, card.moles, index >= real) for index, card in enumerate(box.deck)]
        kinds = [
            BoxTile(
                id=tile.id,
                name=words.name("piece", tile.id),
                names=tile.names,
                role=tile.id if tile.id in ROLES else PICTURE,
                count=tile.count,
                sits_out=tile.sits_out,
                thumbnail=thumbnails.get(tile.id),
                stand_in=tile in ours,
            )
            for tile in box.tiles
        ]
        return BoxView(
            game=game,
            name=words.name("game", game),
            taught=look is not None,
            stand_in=list(box.stand_in),
            deck=sorted(deck, key=lambda card: card.shovels),
            tiles=kinds,
            easels=[list(easel) for easel in box.easels if set(easel) <= set(box.pictures())],
            laid={mode: box.laid(mode) for mode in GRIDS} if game == tiles.NAME else {},
            thumbnails=thumbnails,
        )

    def thumbnail(self, reader: Reader, game: str, piece: str) -> bytes:
        with self._context.serving(reader, game):
            look = self._boxes.look(game)
            if look is None or (label := label_in(look, names.piece(piece))) is None:
                raise Refused(404, "not-found", "piece: nothing was taught by that name")
            return jpeg(look.thumbnail(label))

    def change_card(self, reader: Reader, game: str, change: CardChange) -> BoxView:
        def edit(box: Box) -> Box:
            was = _card(change.was) if change.was else None
            if change.card is not None:
                return edits.with_card(box, _card(change.card), was)
            if was is None:
                raise _nothing("card")
            return edits.without_card(box, was)

        return self._edit(reader, game, moles.NAME, edit)

    def change_easel(self, reader: Reader, game: str, change: EaselChange) -> BoxView:
        def edit(box: Box) -> Box:
            if change.pictures is not None:
                return edits.with_easel(box, change.pictures, change.was)
            if change.was is None:
                raise _nothing("pictures")
            return edits.without_easel(box, change.was)

        return self._edit(reader, game, tiles.NAME, edit)

    def change_tile(self, reader: Reader, game: str, change: TileChange) -> BoxView:
        was = None if change.was is None else names.piece(change.was)
        with self._context.serving(reader, game), self._boxes.lock:
            _check_game(game, tiles.NAME)
            if change.tile is not None:
                self._put_tile(_tile(change.tile, was, reader.language), was)
            elif was is not None:
                self._boxes.change(game, lambda box: edits.without_tile(box, was))
            else:
                raise _nothing("tile")
        return self.view(reader, game)

    def restore(self, reader: Reader, game: str, part: str) -> BoxView:
        return self._edit(reader, game, game, lambda box: edits.restored(box, part))

    def export(self, reader: Reader, game: str) -> bytes:
        with self._context.serving(reader, game):
            return archive.pack(self._boxes, game)

    def bring_in(self, reader: Reader, game: str, data: bytes) -> BoxView:
        with self._context.serving(reader, game):
            with self._context.heavy:
                unpacked = archive.unpack(data)
            if unpacked.box.game != game:
                message = f"this is a box of {unpacked.box.game}; import it there"
                raise BadInput("box-file-other-game", message, game=unpacked.box.game)
            if unpacked.look is not None:
                self._context.make_way(game)
            archive.install(self._boxes, unpacked)
        return self.view(reader, game)

    def _edit(self, reader: Reader, game: str, fitting: str, edit: Callable[[Box], Box]) -> BoxView:
        with self._context.serving(reader, game):
            _check_game(game, fitting)
            self._boxes.change(game, edit)
        return self.view(reader, game)

    def _put_tile(self, tile: Tile, was: str | None) -> None:
        """A role is an id, so with a new role the camera and the stickers must call the tile otherwise."""
        if was is None or was == tile.id:
            self._boxes.change(tiles.NAME, lambda box: edits.with_tile(box, tile, was))
            return
        if self._context.gateway.loop.read(lambda session: _is_in_play(session, was)):
            raise NotNow(
                "tile-in-play", "the game under way depends on this tile's role; change it afterwards"
            )
        look = _renamed(self._boxes.look(tiles.NAME), was, tile.id)
        self._boxes.change(tiles.NAME, lambda box: edits.with_tile(box, tile, was), look)
        for listener in self._boxes.renamed:
            listener(tiles.NAME, was, tile.id)


def _check_game(game: str, fitting: str) -> None:
    if game != fitting:
        raise BadInput("box-has-none", f"only a box of {fitting} has these", game=fitting)


def _nothing(field: str) -> BadInput:
    return BadInput("bad-field", f'give "{field}", "was" or both')


def _card(face: CardFace) -> CardLine:
    return CardLine(face.shovels, face.moles)


def _tile(face: TileFace, was: str | None, language: str) -> Tile:
    """An ordinary picture keeps its id when it is renamed. A new one takes its id from its name."""
    for each in face.names:
        check_choice("names", each, LANGUAGES)
    own_names = {each: checked_name(name) for each, name in face.names.items() if name.strip()}
    if face.role != PICTURE:
        id_: str = face.role
    elif was is not None and was not in ROLES:
        id_ = was
    else:
        id_ = names.piece(checked_name(own_names.get(language) or next(iter(own_names.values()), "")))
        if id_ in ROLES:
            raise BadInput("tile-name-kept", f"names: {id_!r} is a role in the rules; choose another name")
    return Tile(id_, face.count, own_names, face.sits_out)


def _is_in_play(session: Session, id_: str) -> bool:
    """Judged on what is in sight alone, since a refusal must not tell what has been turned before."""
    state = session.referee.match.state if session.unfinished else None
    if not isinstance(state, tiles.State):
        return False
    return id_ in state.face_up.values() or any(id_ in easel for easel in state.start.easels)


def _renamed(look: Look | None, was: str, id_: str) -> Look | None:
    if not isinstance(look, TileLook) or (label := label_in(look, was)) is None:
        return None
    if label_in(look, id_) is not None:
        raise BadInput("tile-twice", f"another picture was taught as {id_!r}; teach the box again", piece=id_)
    return look.renamed(label, id_)
