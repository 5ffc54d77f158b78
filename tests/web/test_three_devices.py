from hypothesis.stateful import run_state_machine_as_test

from tests.support.three_devices import ThreeDevices, runs


def test_no_order_of_requests_breaks_a_promise():
    ThreeDevices.met.clear()
    run_state_machine_as_test(ThreeDevices, settings=runs(games=30, steps=40))
    assert set(+ThreeDevices.met) >= {"card shown", "flipped"}  # the long run reaches the rarer things
