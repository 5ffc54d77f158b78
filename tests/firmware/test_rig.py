import subprocess
import sys

DEMO = """
import sys
import firmware.cameras.pi, firmware.nfc.readers, firmware.panel
assert not {"mfrc522", "gpiozero", "picamera2"} & set(sys.modules)

from tests.support.sim.clock import VirtualClock
from tests.support.sim.rig import SimRig
rig = SimRig(VirtualClock())
panel = rig.panel(print)
rig.readers.open()
panel.open()
rig.pad.tap("04a1b2c3d4e580")
while rig.pad.tapping:
    for tag in rig.readers.sweep():
        print(tag.uid)
rig.controls.press("yes")
assert "picamera2" not in sys.modules
"""


def test_the_demos_pad_and_panel_never_load_picamera2():
    done = subprocess.run([sys.executable, "-c", DEMO], capture_output=True, text=True, timeout=120)
    assert (done.stdout.split(), done.stderr) == (["04A1B2C3D4E580", "None", "Press(button='yes')"], "")
