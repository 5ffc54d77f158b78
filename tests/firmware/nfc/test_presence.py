from firmware.nfc.presence import Presence
from firmware.signals import PAD, Tag


def test_the_stronger_of_two_stickers_is_no_tap_once_the_other_has_been_heard():
    presence = Presence(PAD)
    told = [tag for poll, uid in enumerate("ABAAB") for tag in presence.hear(uid, poll * 0.02)]
    assert told == [Tag(PAD, None, crowded=True)]
