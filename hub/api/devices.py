"""The check of each part, as the page asks for it."""

from typing import Protocol

from hub.api.gateway import Gateway
from hub.words.catalogue import Words
from web.port import Reader
from web.routes.devices import Checkup


class Doctor(Protocol):
    def checkup(self, words: Words) -> Checkup: ...

    def forget(self, part: str) -> None: ...


class DevicesApi:
    def __init__(self, gateway: Gateway, doctor: Doctor) -> None:
        self._gateway = gateway
        self._doctor = doctor

    def checkup(self, reader: Reader) -> Checkup:
        with self._gateway.refusing(reader):
            return self._doctor.checkup(self._gateway.words(reader.language))

    def forget(self, reader: Reader, part: str) -> None:
        with self._gateway.refusing(reader):
            self._doctor.forget(part)
