"""Enrolment, as the page and the command see it."""

import re

import msgspec

from firmware.signals import PAD
from hub.api.box.learning import StickerLearner
from hub.api.gateway import Gateway
from hub.formats.errors import BadInput
from hub.pad.enrolment import Enrolment
from hub.pad.piece_names import PieceNames
from hub.play.session import Session
from hub.store.stickers import Piece
from web.port import Reader
from web.routes.stickers import PieceBody, RowView, StickersView, Sticking, TapView


def _uid(text: str) -> str:
    if not re.fullmatch(r"[0-9A-F]{8}([0-9A-F]{6}){0,2}", uid := text.upper().replace(":", "")):
        raise BadInput(
            "no-such-sticker", "a sticker's number has 8, 14 or 20 hexadecimal digits; tap it again"
        )
    return uid


class StickersApi:
    def __init__(
        self, gateway: Gateway, enrolment: Enrolment, names: PieceNames, learner: StickerLearner
    ) -> None:
        self._learner = learner
        self._names = names
        self._gateway = gateway
        self._enrolment = enrolment

    def view(self, reader: Reader) -> StickersView:
        enrolment, words = self._enrolment, self._gateway.words(reader.language)

        def look(session: Session) -> tuple[bool, bool, TapView | None]:
            enrolment.renew()
            tap = None
            if enrolment.listening and enrolment.uid:
                piece = enrolment.meaning(enrolment.uid)
                tap = TapView(
                    number=enrolment.taps,
                    uid=enrolment.uid,
                    text=self._names.in_words(piece, words) if piece else None,
                )
            return session.works(PAD), enrolment.listening, tap

        rows, (pad, listening, tap) = self._gateway.read(lambda session: (enrolment.rows(), look(session)))
        views = [
            RowView(
                piece=msgspec.convert(msgspec.to_builtins(row.piece), PieceBody),
                text=self._names.in_words(row.piece, words),
                wanted=row.wanted,
                uids=list(row.uids),
            )
            for row in rows
        ]
        missing = sum(row.missing for row in rows)
        return StickersView(pad=pad, listening=listening, tap=tap, missing=missing, rows=views)

    def listen(self, listening: bool) -> None:
        self._gateway.call(lambda _: self._enrolment.listen(listening))

    def stick(self, uid: str, sticking: Sticking) -> None:
        piece = msgspec.convert(msgspec.to_builtins(sticking.piece), Piece)
        kept = self._gateway.save(lambda _: self._enrolment.assign(_uid(uid), piece, sticking.clash))
        self._learner.note(kept)

    def forget(self, uid: str) -> None:
        self._gateway.save(lambda _: self._enrolment.forget(_uid(uid)))
