"""`doctor`, for a hub that is running and holds the devices."""

import threading
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from hub.doctor import checks
from hub.doctor.findings import Finding, is_well, of_devices, senses
from hub.formats.errors import NotNow
from hub.play.events import CAMERA
from hub.rules.verdict import check_choice
from hub.store.fitted import PARTS, Fitted
from hub.words.catalogue import Words
from web.port import Reader
from web.routes.devices import Checkup, FindingView

if TYPE_CHECKING:
    from hub.app.hub import Hub
    from hub.app.rig import Rig


def checkup_of(findings: Sequence[Finding], words: Words, fitted: Fitted) -> Checkup:
    views = [
        FindingView(
            part=found.part,
            name=words.say("device-hole", {"place": found.place})
            if found.place
            else words.name("device", found.part),
            level=found.level,
            code=found.code,
            text=words.name("fault", found.code),
            detail=found.detail,
            forgettable=found.level == "fault" and found.part in fitted,
        )
        for found in findings
    ]
    return Checkup(well=is_well(findings), senses=senses(findings), findings=views)


class DevicesApi:
    def __init__(self, hub: "Hub", rig: "Rig") -> None:
        self._hub = hub
        self._rig = rig
        self._vision: Finding | None = None
        self._rehearsing = threading.Lock()

    def checkup(self, reader: Reader) -> Checkup:
        hub = self._hub
        if hub.camera_worker is not None:
            # A resting camera is woken, since it may have been unplugged meanwhile.
            with suppress(NotNow):
                hub.camera_worker.picture()
        with self._rehearsing:
            if self._vision is None or self._vision.level != "ok":
                self._vision = checks.check_vision()
            vision = self._vision
        found = of_devices(
            hub.gateway.read(reader, lambda session: dict(session.devices)), self._rig.readers.each()
        )
        findings = [*found, vision, *checks.other_checks(checks.CHECKS_BESIDE_A_HUB, hub.data, found)]
        return checkup_of(findings, hub.gateway.words(reader.language), self._rig.fitted)

    def forget(self, reader: Reader, part: str) -> None:
        with self._hub.gateway.refusing(reader):
            check_choice("part", part, PARTS)
            self._rig.fitted.forget(part)
        if part == CAMERA and self._hub.camera_worker is not None:
            self._hub.camera_worker.forget()
