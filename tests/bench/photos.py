"""Still photos of simulated boxes that nothing was tuned on, in every light and with every disturbance."""

from collections import Counter

from tests.support.sim import table as sim
from tests.support.stages import taught_look

BOXES, PHOTOS = range(1040, 1060), 14


def score(make_box):
    marks = Counter()
    for seed in BOXES:
        box = make_box(seed)
        look = taught_look(box)
        for number in range(PHOTOS):
            photo = sim.still(box, number)
            read = look.read(photo.pixels, photo.grid).places
            for place, truth in photo.expected.items():
                mark = "right" if read[place] == truth else "unknown" if read[place] == "unknown" else "wrong"
                # A place that is hidden, even in part, counts only when it is wrong.
                marks[mark] += mark == "wrong" or not photo.hidden.get(place)
    return marks


def main():
    met = True
    for name, make_box in (("moles", sim.mole_box), ("tiles", sim.tile_box)):
        marks = score(make_box)
        share = marks["right"] / marks.total()
        print(f"{name}: {marks.total()} places, {share:.1%} right, {marks['wrong']} wrong")
        met &= share >= 0.99 and not marks["wrong"]
    return met
