"""Builds each reader's view from what that reader may know. Runs on the game's thread."""

from typing import Any

from hub.formats.lines import move_line
from hub.games import result
from hub.games.moles.game import card_notice, card_view
from hub.play.follower import Follower
from hub.play.session import Session
from hub.store.match import Step
from hub.words.catalogue import Words
from web.port import Reader
from web.views import (
    ChoiceView,
    DeviceView,
    MoveView,
    NoticeView,
    PlayerView,
    QuestionView,
    SeatView,
    TableView,
)


class Viewer:
    def __init__(self, session: Session, reader: Reader) -> None:
        self.session = session
        self.reader = reader
        self.words = Words(reader.language, session.boxes.name_of)

    def may_know(self, audience: str | None) -> bool:
        return audience is None or self.session.seats.holds(self.reader.device, audience)

    def table(self, notices_since: int | None = None) -> TableView:
        follower = self.session.follower
        return TableView(
            **(self._game(follower) if follower else {}),
            question=self._question(),
            notices=[] if notices_since is None else self._notices(notices_since),
            devices=self.devices(),
        )

    def seat(self, player: str) -> SeatView:
        referee = self.session.referee
        card = referee.game.secret(referee.match, player)
        notice = card_notice(player, card)
        text = self.words.say(notice.code, notice.values)
        return SeatView(player=player, card=card_view(card) if card else None, text=text)

    def devices(self) -> dict[str, DeviceView]:
        return {
            name: DeviceView(
                name=self.words.name("device", name),
                state=health.state,
                code=health.code,
                text=health.code and self.words.name("fault", health.code),
            )
            for name, health in self.session.devices.items()
        }

    def _game(self, follower: Follower) -> dict[str, Any]:
        referee, seats = follower.referee, self.session.seats
        match, options = referee.match, referee.match.options
        outcome = result(match)
        players = [
            PlayerView(
                name=name,
                animal=options.animals.get(name),
                hints=name in options.hints,
                taken=seats.taken(name),
                mine=self.may_know(name),
            )
            for name in match.start.players
        ]
        return {
            "id": match.id,
            "game": match.game,
            "over": referee.over,
            "winners": outcome["winners"] if referee.over else [],
            "next": outcome["next"],
            **referee.game.standing(match),
            "moves": len(match.steps),
            "stage": _stage(follower),
            "players": players,
            "shared_phone": options.shared_phone,
            "predictions": options.predictions,
            **referee.game.view(follower, self.session.boxes.look(match.game)),
            "recent": [_move(step) for step in match.recent],
            "sensing": follower.table.sensed,
            "seen": follower.in_sight(),
        }

    def _question(self) -> QuestionView | None:
        dialog = self.session.dialog
        question = dialog.question
        if question is None or not self.may_know(question.audience):
            return None
        return QuestionView(
            id=dialog.id,
            code=question.code,
            text=self.words.say(question.code, question.values),
            kind=question.kind,
            choices=[ChoiceView(id=c, text=self.words.choice(question, c)) for c in question.choices],
            offered=str(dialog.offered),
            place=question.place,
            piece=_text(question.values.get("piece") or question.values.get("shows")),
            player=question.audience or _text(question.values.get("player")),
            private=question.audience is not None,
            at_box=question.at_box,
        )

    def _notices(self, since: int) -> list[NoticeView]:
        return [
            NoticeView(
                code=notice.code,
                text=self.words.say(notice.code, notice.values),
                values=dict(notice.values),
                private=notice.audience is not None,
                audience=notice.audience,
            )
            for notice in self.session.notices.since(since)
            if self.may_know(notice.audience)
        ]


def _stage(follower: Follower) -> str:
    referee = follower.referee
    if referee.ended:
        return "over" if referee.over else "closing"
    if follower.paused:
        return "paused"
    return "setting-up" if referee.match.state is None else "playing"


def _move(step: Step) -> MoveView:
    return MoveView(
        number=step.number,
        kind=next(iter(move_line(step.move))),
        player=_text(step.verdict.values.get("player")),
        place=step.place,
        refused=step.verdict.refused,
    )


def _text(value: object) -> str | None:
    return value if isinstance(value, str) else None
