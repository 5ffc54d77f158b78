"""The driver, over a folder laid out as /sys/class/sound is and a script in place of aplay."""

import shutil

import pytest

from firmware.audio.cards import AlsaCards, SoundCard
from firmware.audio.tones import tone
from firmware.signals import DeviceFault

USB = "platform/scb/pcie/0000:01:00.0/usb1/1-1/{port}/{port}:1.0"


def plug(root, number, name, device, streams="p"):
    folder, target = root / "sound" / f"card{number}", root / "devices" / device
    shutil.rmtree(folder, ignore_errors=True)
    target.mkdir(parents=True, exist_ok=True)
    for stream in streams:
        (folder / f"pcmC{number}D0{stream}").mkdir(parents=True)
    (folder / "id").write_text(f"{name}\n")
    (folder / "device").symlink_to(target)


def cards(root, script='echo "$@" > "$0/options"; cat > "$0/played"'):
    return AlsaCards(["sh", "-c", script, str(root)], root / "sound")


def finish(playback):
    playback._process.wait()
    return playback.done()


@pytest.fixture
def pi(tmp_path):
    plug(tmp_path, 0, "vc4hdmi0", "platform/soc/fef00700.hdmi")
    plug(tmp_path, 1, "Headphones", "platform/soc/bcm2835-audio")
    plug(tmp_path, 2, "Device", USB.format(port="1-1.1"), "pc")
    plug(tmp_path, 3, "Device_1", USB.format(port="1-1.2"), "pc")
    plug(tmp_path, 4, "WEBCAM", USB.format(port="1-1.3"), "c")
    plug(tmp_path, 5, "MAX98357A", "platform/soc/soc:sound")
    return tmp_path


def test_cards_are_listed_with_hdmi_last_and_no_microphone(pi):
    assert [(card.id, card.personal) for card in cards(pi).present()] == [
        ("Headphones", True),
        ("usb-1-1.1", True),
        ("usb-1-1.2", True),
        ("MAX98357A", False),
        ("vc4hdmi0", False),
    ]


def test_twin_usb_cards_that_swap_names_at_a_reboot_keep_their_roles(pi):
    outputs = cards(pi)
    assert finish(outputs.play("usb-1-1.2", tone("tap")))
    assert "-D plughw:CARD=Device_1,DEV=0 " in (pi / "options").read_text()
    assert (pi / "played").read_bytes() == tone("tap").samples.tobytes()
    plug(pi, 2, "Device", USB.format(port="1-1.2"))
    plug(pi, 3, "Device_1", USB.format(port="1-1.1"))
    assert finish(outputs.play("usb-1-1.2", tone("tap")))
    assert "-D plughw:CARD=Device,DEV=0 " in (pi / "options").read_text()


def test_a_card_that_has_gone_plays_nowhere(pi):
    shutil.rmtree(pi / "sound" / "card3")
    with pytest.raises(DeviceFault) as fault:
        cards(pi).play("usb-1-1.2", tone("tap"))
    assert fault.value.code == "sound-unplugged" and not (pi / "options").exists()


def test_what_aplay_complains_of_is_reported(pi):
    playback = cards(pi, "echo 'audio open error: Unknown error 524' >&2; exit 1").play(
        "vc4hdmi0", tone("tap")
    )
    with pytest.raises(DeviceFault, match="error 524"):
        finish(playback)


def test_a_clip_can_be_stopped(pi):
    playback = cards(pi, "exec sleep 600").play("Headphones", tone("tap"))
    assert not playback.done()
    playback.stop()
    assert playback._process.poll() is not None


def test_a_missing_aplay_names_its_package(pi):
    with pytest.raises(DeviceFault, match="alsa-utils"):
        AlsaCards(["no-such-aplay"], pi / "sound").play("Headphones", tone("tap"))


def test_a_desktop_is_offered_only_as_the_speaker(tmp_path):
    assert AlsaCards(["aplay"], tmp_path / "sound", [tmp_path / "pipewire-0"]).present() == []
    (tmp_path / "pipewire-0").touch()
    found = AlsaCards(["aplay"], tmp_path / "sound", [tmp_path / "pipewire-0"]).present()
    assert found == [SoundCard("default", "This computer", personal=False)]
