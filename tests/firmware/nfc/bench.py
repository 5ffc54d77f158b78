"""An open rig on a virtual clock, and ways to let time pass on it."""

from firmware.wiring import HOLES, ReaderWiring, Wiring
from tests.support.sim.clock import VirtualClock
from tests.support.sim.rig import SimRig

RED, BLUE = "04A1B2C3D4E580", "04A1B2998877F1"
MOLES = {hole: f"04{int(hole):02X}5A11223380" for hole in HOLES}


def new_rig(has_pad=True, has_meadow=False, **readers):
    return SimRig(
        VirtualClock(), pad=has_pad, meadow=has_meadow, wiring=Wiring(readers=ReaderWiring(**readers))
    )


def open_rig(**options):
    rig = new_rig(**options)
    rig.readers.open()
    return rig


def run(rig, seconds):
    until, tags = rig.clock.monotonic() + seconds, []
    while rig.clock.monotonic() < until:
        tags += rig.readers.sweep()
    return tags


def fill_meadow(rig):
    for hole, uid in MOLES.items():
        rig.hole(hole).place(uid)


def in_state(rig, state):
    return {name for name, health in rig.readers.health().items() if health.state == state}
