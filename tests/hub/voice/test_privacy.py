import pytest

from firmware.audio.cards import SoundCard
from firmware.audio.clip import FULL_SCALE
from hub.games.moles.cards import card_notice
from hub.play.events import Health
from hub.rules import COLOURS
from tests.support.hubs import card, moles_start
from tests.support.room import Room
from tests.support.sim.audio import EARPIECE, HDMI, SPEAKER

PILE = [card(green=3, red=1), card(black=4), card(2, yellow=4), card(2, blue=4)]
ZOES, BENS = "Your card: one red mole and three green moles.", "Your card: four black moles."


def dealt(pile=PILE, **given):
    return Room(moles_start(pile=pile, options={"hints": ["Zoé"]}), **given)


def read(room, player, listen=True):
    held = room.state.seats[room.state.seat_of(player)].card
    return room.do(lambda session: session.notices.post(card_notice(player, held)), listen)


def test_no_card_is_read_before_the_earpiece_has_been_tested():
    room = dealt()
    assert room.opening.endswith("Zoé, put on the earpiece, then press Yes.")
    assert room.press("yes") == ""
    assert room.through(EARPIECE) == "This is the earpiece, Zoé. Are you the only one who can hear me?"
    assert room.press("yes") == ""
    assert room.through(EARPIECE).endswith(ZOES)


def test_an_earpiece_that_others_can_hear_gets_no_card():
    room = dealt()
    assert room.press("yes", "no") == "Then I will not read it, Zoé. It stays secret."
    assert "Your card" not in room.through(EARPIECE) + room.through(SPEAKER)


def test_the_next_listener_is_named_and_waited_for():
    room = dealt()
    room.press("yes", "yes")
    assert read(room, "Ben") == "Ben, put on the earpiece, then press Yes."
    room.wait(60)
    assert BENS not in room.through(EARPIECE)
    room.press("yes")
    assert room.through(EARPIECE).endswith(BENS)
    before = len(room.cards.played)
    read(room, "Zoé")
    room.press("repeat", "no", "repeat")
    assert room.through(EARPIECE, before) == ""


@pytest.mark.parametrize("mishap", ["pulled", "broken", "hung"])
def test_a_card_never_falls_back_on_the_speaker(mishap):
    room = dealt()
    room.press("yes")
    room.press("yes", listen=False)
    room.wait(0.5)
    if mishap == "pulled":
        room.cards.plugged.remove(EARPIECE)
    else:
        getattr(room.cards, mishap).add(EARPIECE.id)
    assert "Earpiece:" in room.listen() + room.press("repeat")
    read(room, "Zoé")
    room.press("yes", "yes", "repeat")
    assert "mole" not in room.through(SPEAKER).partition("put on the earpiece")[2]


def test_an_earpiece_that_was_unplugged_is_tested_again():
    room = dealt()
    room.press("yes", "yes")
    room.cards.plugged.remove(EARPIECE)
    room.wait(1.1)
    assert read(room, "Zoé").endswith("Plug it in, or take your seat on a phone.")
    room.cards.plugged.append(EARPIECE)
    room.wait(1.1)
    read(room, "Zoé")
    room.press("yes")
    assert room.question.code == "earpiece-private"


def test_settings_that_name_one_card_twice_give_no_earpiece():
    room = Room()
    room.voice.store.change(earpiece=SPEAKER.id)
    room.do(lambda session: session.start(moles_start(pile=PILE)))
    assert "I have no earpiece" in read(room, "Zoé")


def test_a_seat_on_a_phone_keeps_its_card_there():
    room = dealt()
    room.do(lambda session: session.seats.take("phone", "Zoé"))
    assert room.question is None
    assert room.menu("menu-card", "Zoé") == "Zoé, that is on your phone."
    assert "Change this on that phone" in room.menu("menu-settings", "menu-private", "Zoé")
    assert room.through(EARPIECE) == ""


def test_a_hint_is_announced_to_all_and_told_to_one():
    room = dealt()
    room.press("yes", "yes")
    assert room.menu("menu-hint") == "A hint for Zoé."
    assert "win your card" in room.through(EARPIECE)


def test_the_speaker_sounds_the_same_whatever_the_cards():
    def speaker(pile):
        room = dealt(pile)
        room.press("yes", "yes", "repeat", "status")
        room.menu("menu-hint")
        for hole, shows in (("2", "blue"), ("3", "blue"), ("4", "yellow")):
            room.enter({"flip": hole, "shows": shows})
        room.press("yes")
        room.menu("menu-scores")
        return [(each.words, each.tones) for each in room.cards.played if each.card == SPEAKER.id]

    assert speaker(PILE) == speaker([card(blue=3), card(red=2, yellow=1), *PILE[2:]])


def test_a_card_entered_by_buttons_is_asked_in_the_earpiece_in_no_fixed_order():
    room = Room(moles_start(by_hand=True))
    assert room.menu("menu-note-card", "Zoé") == "Zoé, put on the earpiece, then press Yes."
    room.press("yes", "yes")
    before, first_offers = len(room.cards.played), set()
    room.pick("2")
    for colour in COLOURS:
        first_offers.add(room.session.dialog.offered)
        room.pick({"red": "1", "green": "3"}.get(colour, "not-named"))
    assert room.through(SPEAKER, before) == "" and len(first_offers) > 1
    assert room.through(EARPIECE).endswith(
        "one red mole and three green moles, for two shovels. Is that your card?"
    )
    assert room.press("yes") == "Your card is noted, Zoé."
    assert room.state.seats[0].card.moles == (("red", 1), ("green", 3))


def test_a_private_question_with_no_earpiece_is_not_spoken():
    room = Room(moles_start(by_hand=True), cards=(SPEAKER,))
    said = room.menu("menu-note-card", "Zoé") + room.press("no", "yes", "repeat")
    assert "I have no earpiece" in said and "How many" not in said


def test_the_spoken_test_chooses_both_outputs_and_keeps_them(tmp_path):
    room = Room(cards=(HDMI, EARPIECE, SPEAKER), chosen=False, data=tmp_path)
    assert room.cards.played == []
    assert "press the Repeat button" in room.happen(Health("panel", "ok"))
    room.press("repeat", "no", "no", "yes", "yes", "yes")
    room.session.log.close()
    again = Room(cards=(SPEAKER, EARPIECE), chosen=False, data=tmp_path)
    assert again.opening.startswith("Molehill is ready.")
    assert again.voice.store.sound.earpiece == EARPIECE.id
    again.session.log.close()


def test_a_laptops_own_card_is_never_offered_as_the_earpiece():
    room = Room(cards=(SPEAKER, SoundCard("PCH", "PCH", personal=False)), chosen=False)
    assert "With no earpiece, secret cards go only to phones." in room.press("repeat", "yes")


@pytest.mark.parametrize(("way", "level"), [("louder", 10), ("softer", 1)])
def test_the_earpiece_has_a_ceiling_and_a_floor(way, level):
    room = Room()
    room.menu("menu-settings", "menu-volume", "volume-earpiece", way)
    while room.question:
        room.press("yes")
    assert room.voice.store.sound.earpiece_volume == level
    peaks = [each.peak / FULL_SCALE for each in room.cards.played if each.card == EARPIECE.id]
    assert 10 ** (-35 / 20) < min(peaks) < max(peaks) <= 10 ** (-12 / 20)


def test_a_phone_that_takes_a_listeners_seat_is_announced():
    room = dealt()
    room.press("yes", "yes")
    assert room.do(lambda session: session.take_seat("phone", "Zoé")).startswith("Zoé, a phone has taken")
