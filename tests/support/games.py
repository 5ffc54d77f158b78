"""The hub's readers, given the real games."""

from hub.app.parts import BOX_KINDS, RECORDS
from hub.formats import lines
from hub.games import GAMES
from hub.store import box
from hub.store.match import Match


def parse_start(line):
    return lines.parse_start(line, RECORDS)


def parse_move(line, players=()):
    """For whichever game has such a line."""
    fits = (game for game, record in RECORDS.items() if record.move_lines.keys() & lines.lowered(line))
    return lines.parse_move(line, RECORDS, next(fits, next(iter(RECORDS))), players)


def match_of(line, entries=()):
    return Match.of(RECORDS, 0, line, entries)


def stand_in_box(game):
    return box.stand_in_box(BOX_KINDS[game])


def learn_look(game, photos):
    return box.learn_look(stand_in_box(game), photos)


def hint_levels(match, its_box):
    return GAMES[match.game].play.hints.hint_levels(match, its_box)


def give_hint(hints):
    request = hints.request()
    return hints.tell(request, request.work_out())
