from hypothesis.stateful import run_state_machine_as_test

from tests.support.three_devices import ThreeDevices, runs

OFTEN = {"card shown", "private hint", "card-won", "right", "corrected", "later moves undone"}


def test_no_order_of_requests_breaks_a_promise():
    ThreeDevices.met.clear()
    run_state_machine_as_test(ThreeDevices, settings=runs(games=30, steps=40))
    assert set(+ThreeDevices.met) >= OFTEN
