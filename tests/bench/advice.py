"""How often aiming advice is right with nothing taught, on simulated boxes that it was not tuned on."""

import time

from tests.support.aiming import GOOD_LIGHTS, picture
from tests.support.sim import table as sim
from vision.advice import CODES, advise

SEEDS = range(1000, 1025)
SLOWEST = 0.1  # seconds of CPU a picture, since the page asks more than once a second


def main() -> bool:
    boxes = [make(seed) for seed in SEEDS for make in (sim.mole_box, sim.tile_box)]
    spent, shares = 0.0, []
    for fault in (None, *CODES):
        pictures = [picture(box, fault, GOOD_LIGHTS[box.seed % len(GOOD_LIGHTS)]) for box in boxes]
        began = time.process_time()
        given = [advise(pixels) for pixels in pictures]
        spent += time.process_time() - began
        right = sum(fault in codes if fault else not codes for codes in given)
        shares.append(right / len(boxes))
        print(f"{fault or 'no fault'}: right for {right} of {len(boxes)}")
    each = spent / (len(boxes) * len(shares))
    print(f"{each * 1000:.0f} ms of CPU a picture")
    return each < SLOWEST and min(shares) > 0.5
