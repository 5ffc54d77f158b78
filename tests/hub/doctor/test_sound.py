from hub.doctor.report import checkup_of
from hub.doctor.sound import check_sound
from hub.store.fitted import Fitted
from hub.store.sound import SoundStore, voices_folder
from hub.words.catalogue import Words
from tests.support.sim.audio import EARPIECE, HDMI, SPEAKER, SimCards
from tests.support.sim.clock import VirtualClock


def findings(data, *plugged):
    clock = VirtualClock()
    return {found.part: found for found in check_sound(data, SimCards(clock, *plugged), clock)}


def test_no_sound_card_is_no_fault(tmp_path):
    assert [found.level for found in findings(tmp_path).values()] == ["ok", "absent", "absent"]


def test_cards_that_nobody_has_chosen_point_to_the_spoken_test(tmp_path):
    assert "press Repeat" in findings(tmp_path, SPEAKER)["speaker"].detail


def test_a_chosen_output_that_is_missing_or_mute_is_a_fault(tmp_path):
    SoundStore(tmp_path).change(speaker=HDMI.id, earpiece=EARPIECE.id)
    found = findings(tmp_path, HDMI)
    assert [(found[part].level, found[part].code) for part in ("speaker", "earpiece")] == [
        ("fault", "sound-failed"),
        ("fault", "sound-unplugged"),
    ]
    assert findings(tmp_path, EARPIECE)["earpiece"].level == "ok"


def test_a_piper_voice_that_does_not_load_is_a_warning(tmp_path):
    voices_folder(tmp_path).mkdir(parents=True)
    (voices_folder(tmp_path) / "en_US-some-medium.onnx").touch()
    assert findings(tmp_path)["voice"].level == "warning"


def test_a_missing_speaker_is_given_its_remedy(tmp_path):
    checkup = checkup_of([findings(tmp_path)["speaker"]], Words("fr"), Fitted(tmp_path))
    assert "Branchez-en un" in checkup.findings[0].text
