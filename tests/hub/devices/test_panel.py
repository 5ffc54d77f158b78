"""The light and the buzzer, as gpiozero's pins show them."""

from itertools import groupby, pairwise

from firmware.panel import TONES
from tests.support.bench import uid
from tests.support.hubs import card, moles_start


def watch(bench, seconds):
    """Each colour that shone, with when it began."""
    seen, until = [], bench.now + seconds
    while bench.now < until:
        bench.run(0.01)
        seen.append((bench.chips.controls.lit, bench.now))
    return [(lit, next(times)[1]) for lit, times in groupby(seen, key=lambda sample: sample[0])]


def heard(bench):
    notes = []
    for _ in range(80):
        bench.rig.panel.step()
        notes.append(bench.chips.controls.hertz)
        bench.clock.sleep(0.01)
    tune = [note for note, _ in groupby(notes) if note]
    return next(
        (name for name, steps in TONES.items() if [hertz for hertz, _ in steps if hertz] == tune), tune
    )


def test_moves_wins_and_refusals_have_their_tones_and_a_miss_is_only_a_move(bench):
    bench.start(moles_start(pile=[card(1, blue=4), card(1, red=2), card(1, red=3)]))
    tones = []
    for hole, shows in (("1", "green"), ("1", "red"), ("3", "blue"), ("4", "yellow")):
        tones.append((bench.enter({"flip": hole, "shows": shows}), heard(bench)))
    for hole, shows in (("1", "red"), ("3", "green"), ("4", "green")):
        won = (bench.enter({"flip": hole, "shows": shows}), heard(bench))
    assert [*tones[1:], won] == [
        ("same-pair", "again"),
        ("flipped", "move"),
        ("card-missed", "move"),
        ("card-won", "win"),
    ]


def test_a_press_sounds_at_once(bench):
    bench.chips.controls.hold("repeat", True)
    bench.do(lambda _: None)
    assert heard(bench) == "tap"


def test_the_light_follows_questions_refusals_and_faults(bench):
    bench.start(moles_start())
    assert watch(bench, 2.5)[-1][0] == ("green",)
    bench.tap(uid("new"))
    assert watch(bench, 2.5)[-1][0] == ("blue",)
    bench.answer("on-nothing")
    for shows in ("green", "red"):
        bench.enter({"flip": "1", "shows": shows})
    assert watch(bench, 2.5)[-1][0] == ("red", "green")
    bench.enter({"flip": "2", "shows": "blue"})
    bench.chips.bus.stuck = 0
    assert watch(bench, 4)[-1][0] == ("red",)


def test_the_light_blinks_between_games_and_never_in_play(bench):
    bench.chips.bus.stuck = 0
    bench.until(lambda: bench.state_of("pad") == "faulty")
    assert len(watch(bench, 4)) > 4
    bench.start(moles_start())
    changes = []
    for _ in range(12):
        bench.enter({"flip": "1", "shows": "green"})
        bench.enter({"flip": "1", "shows": "red"})
        changes += watch(bench, 0.4)
        bench.undo()
        bench.undo()
        changes += watch(bench, 0.4)
    starts = [next(samples)[1] for _, samples in groupby(changes, key=lambda sample: sample[0])]
    assert all(lit for lit, _ in changes)
    assert len(starts) > 2 and all(later - at > 1.8 for at, later in pairwise(starts[1:]))


def test_bare_pins_are_no_panel_until_a_button_is_pressed(new_bench):
    bench = new_bench(answers="buttons")
    assert bench.state_of("panel") == "absent"
    bench.press("repeat")
    bench.restart()
    assert bench.state_of("panel") == "ok"
    bench.chips.controls.hold("status", True)
    bench.run(31)
    assert bench.session.devices["panel"].code == "button-stuck"
    bench.chips.controls.hold("status", False)
    bench.run(0.6)
    assert bench.codes[-1] == "device-back"
