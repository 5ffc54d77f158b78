"""The lines of a game record, to and from the values of `hub.rules`."""

import unicodedata
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, TypeVar

import msgspec

from hub import rules
from hub.formats import names
from hub.formats.errors import BadInput, as_bad_input
from hub.rules import moles, tiles
from hub.rules.verdict import check_choice

Line = dict[str, Any]
LONGEST_NAME = 60
Name = Annotated[str, msgspec.Meta(min_length=1, max_length=LONGEST_NAME)]
GAME_NAMES = (moles.NAME, tiles.NAME)
T = TypeVar("T")


class Strict(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True, frozen=True):
    """A misspelt field is refused, since ignoring it could change a verdict."""


class CardLine(Strict, frozen=True):
    shovels: int
    moles: dict[str, int]


class Options(Strict, frozen=True):
    """How this table likes to play. None of it changes a verdict."""

    hints: tuple[Name, ...] = ()
    predictions: Literal["family", "entered"] = "family"
    shared_phone: bool = False
    animals: dict[Name, Name] = {}


class MolesStartLine(Strict, frozen=True):
    game: Literal["up-and-down"]
    players: list[Name]
    board: dict[str, Name] | None = None
    pile: Annotated[list[CardLine], msgspec.Meta(max_length=200)] | None = None
    by_hand: bool = False
    stop_at: int | None = None
    variants: list[Name] = []
    drawn: list[list[int]] = []
    options: Options = Options()


class TilesStartLine(Strict, frozen=True):
    game: Literal["chien-bleu"]
    players: list[Name]
    mode: Name = "together"
    pawns: list[Name | None] | None = None
    easels: list[list[Name]] | None = None
    house_rules: list[Name] = []
    grid: Name | None = None
    options: Options = Options()


class FlipLine(Strict, frozen=True):
    flip: Name | int
    shows: Name


class HoldsLine(Strict, frozen=True):
    card: CardLine
    player: Name


class BoardLine(Strict, frozen=True):
    board: dict[str, Name]


class TurnLine(Strict, frozen=True):
    turn: Name
    shows: Name
    guess: Name | None = None
    missed: bool = False
    declined: bool = False


class PassLine(Strict, frozen=True):
    passes: bool = msgspec.field(name="pass")


class PawnLine(Strict, frozen=True):
    pawn: Name


class FaceUpLine(Strict, frozen=True):
    face_up: list[tuple[Name, Name]]


START_LINES = (MolesStartLine, TilesStartLine)
MOVE_LINES: dict[str, type[Strict]] = {
    "flip": FlipLine,
    "card": HoldsLine,
    "board": BoardLine,
    "turn": TurnLine,
    "pass": PassLine,
    "pawn": PawnLine,
    "face_up": FaceUpLine,
}


def lowered(line: Mapping[str, Any]) -> Line:
    """Field names in any letter case. Players' names are keys too, so `options` is left alone."""

    def lower(value: Any) -> Any:
        if isinstance(value, dict):
            return lowered(value)
        return [lower(item) for item in value] if isinstance(value, list) else value

    fields = {name.lower(): value if name == "options" else lower(value) for name, value in line.items()}
    if len(fields) < len(line):
        raise BadInput("field-twice", "a field is given twice, in different letter cases; keep one")
    return fields


def convert(line: Mapping[str, Any], kind: type[T]) -> T:
    with as_bad_input():
        return msgspec.convert(lowered(line), kind, strict=False)


def game_of(line: Mapping[str, Any]) -> str:
    game = lowered(line).get("game")
    if not isinstance(game, str):
        raise BadInput("no-game", f'game: it is missing; give "{moles.NAME}" or "{tiles.NAME}"')
    with as_bad_input():
        check_choice("game", names.slug(game), GAME_NAMES)
    return names.slug(game)


def start_line(line: Mapping[str, Any]) -> MolesStartLine | TilesStartLine:
    fields = lowered(line) | {"game": game_of(line)}
    if fields["game"] == moles.NAME:
        return convert(fields, MolesStartLine)
    return convert(fields, TilesStartLine)


def to_line(struct: msgspec.Struct) -> Line:
    line: Line = msgspec.json.decode(msgspec.json.encode(struct))
    return line


def parse_start(line: Mapping[str, Any]) -> rules.Start:
    given = start_line(line)
    players = tuple(map(_player, given.players))
    with as_bad_input():
        if isinstance(given, MolesStartLine):
            return _moles_start(given, players)
        return _tiles_start(given, players)


def _player(name: str) -> str:
    name = names.tidy(name)
    if any(unicodedata.category(character) == "Cc" for character in name):
        raise BadInput("player-name", f"players: {name!r} holds a control character; type it again")
    return name


def _moles_start(line: MolesStartLine, players: tuple[str, ...]) -> moles.Start:
    if line.by_hand == (line.pile is not None):
        raise BadInput("pile-or-hand", 'give either a "pile" of cards or "by_hand": true')
    pile = []
    for number, card in enumerate(line.pile or (), 1):
        with as_bad_input(f"pile, number {number}"):
            pile.append(parse_card(card))
    return moles.Start(
        players,
        None if line.board is None else _board(line.board),
        None if line.by_hand else tuple(pile),
        line.stop_at,
        tuple(map(names.slug, line.variants)),
        tuple(map(tuple, line.drawn)),
    )


def _tiles_start(line: TilesStartLine, players: tuple[str, ...]) -> tiles.Start:
    mode = parse_mode(line.mode)
    unset = [None] * (len(players) if mode == "race" else 1)
    return tiles.Start(
        mode,
        players,
        tuple(pawn and names.place(pawn) for pawn in (unset if line.pawns is None else line.pawns)),
        tuple(tuple(dict.fromkeys(map(parse_picture, easel))) for easel in line.easels or ()),
        tuple(map(names.slug, line.house_rules)),
        None if line.grid is None else parse_grid(line.grid),
    )


def parse_mode(text: str) -> str:
    mode = names.slug(text)
    return {"ensemble": "together", "course": "race"}.get(mode, mode)


def parse_grid(text: str) -> rules.Grid:
    rows, _, columns = (part.strip() for part in text.lower().replace("×", "x").partition("x"))
    if not (rows.isdecimal() and columns.isdecimal()):
        raise BadInput("grid-size", f"grid: {text!r} is not a size; write rows x columns, such as 4x5")
    with as_bad_input():
        return rules.Grid(int(rows), int(columns))


def parse_card(line: CardLine) -> rules.Card:
    wanted = {names.piece(colour): count for colour, count in line.moles.items()}
    if len(wanted) < len(line.moles):
        raise BadInput("card-colour-twice", "card: a colour is named twice; keep one")
    with as_bad_input():
        return rules.Card.of(line.shovels, wanted)


def card_line(card: rules.Card) -> CardLine:
    return CardLine(card.shovels, dict(card.moles))


def _board(colours: Mapping[str, str]) -> tuple[str, ...]:
    return rules.board_of({names.place(hole): names.piece(colour) for hole, colour in colours.items()})


def parse_picture(text: str) -> str:
    picture = names.piece(text)
    if picture in ("", "back", "empty", "unknown") or len(picture) > LONGEST_NAME:
        raise BadInput(
            "not-a-picture", f"{text[:LONGEST_NAME]!r} is not a picture; name what the tile's face shows"
        )
    return picture


def parse_move(line: Mapping[str, Any], players: Sequence[str] = ()) -> rules.Move:
    fields = lowered(line)
    kinds = [kind for name, kind in MOVE_LINES.items() if name in fields]
    if len(kinds) != 1:
        raise BadInput("not-a-move", f"a move has exactly one of the fields {', '.join(MOVE_LINES)}")
    with as_bad_input():
        return _move(convert(fields, kinds[0]), players)


def _move(line: Strict, players: Sequence[str]) -> rules.Move:
    match line:
        case FlipLine():
            return moles.Flip(names.place(line.flip), names.piece(line.shows))
        case HoldsLine():
            return moles.Holds(names.player(line.player, players), parse_card(line.card))
        case BoardLine():
            return moles.AcceptBoard(_board(line.board))
        case TurnLine():
            guess = line.guess and parse_picture(line.guess)
            return tiles.Turn(
                names.place(line.turn), parse_picture(line.shows), guess, line.missed, line.declined
            )
        case PawnLine():
            return tiles.MovePawn(names.place(line.pawn))
        case FaceUpLine():
            face_up = {names.place(slot): parse_picture(shows) for slot, shows in line.face_up}
            return tiles.AcceptTiles(tuple(tiles.Step(*step) for step in face_up.items()))
        case PassLine(passes=True):
            return tiles.Pass()
    raise BadInput("not-a-move", "pass: it can only be true; leave the line out if nobody passed")


def move_line(move: rules.Move) -> Line:
    match move:
        case moles.Flip():
            return to_line(FlipLine(move.hole, move.shows))
        case moles.Holds():
            return to_line(HoldsLine(card_line(move.card), move.player))
        case moles.AcceptBoard():
            return to_line(BoardLine(dict(zip(rules.HOLES, move.board, strict=True))))
        case tiles.Turn():
            return to_line(TurnLine(move.slot, move.shows, move.guess, move.missed, move.declined))
        case tiles.Pass():
            return to_line(PassLine(True))
        case tiles.MovePawn():
            return to_line(PawnLine(move.slot))
        case tiles.AcceptTiles():
            return to_line(FaceUpLine([(step.slot, step.shows) for step in move.face_up]))
