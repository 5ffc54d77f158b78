from hypothesis.stateful import run_state_machine_as_test

from tests.support.three_devices import ThreeDevices, runs
from tests.web.test_three_devices import OFTEN


def test_no_order_of_requests_breaks_a_promise():
    ThreeDevices.met.clear()
    run_state_machine_as_test(ThreeDevices, settings=runs(games=600, steps=80))
    print(ThreeDevices.met)
    assert set(+ThreeDevices.met) >= OFTEN | {"closing", "game-over", "same-pair"}
