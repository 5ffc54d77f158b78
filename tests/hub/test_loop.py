"""The game's thread serves its queue whatever else happens."""

from itertools import count

from hub.play.events import Tick
from hub.play.loop import Loop
from tests.support.hubs import new_session


def test_slow_or_failing_ticks_do_not_starve_the_queue():
    session, now, ticks = new_session(), [0.0], count()

    def slow(event):
        if isinstance(event, Tick) and next(ticks) < 500:
            now[0] += 1
            raise RuntimeError("a bug in a listener")

    session.steps.on_event.append(slow)
    loop = Loop(session, lambda: now[0])
    now[0] = 1.0
    loop.start()
    try:
        assert loop.call(lambda _: next(ticks)) < 500
    finally:
        loop.stop()
