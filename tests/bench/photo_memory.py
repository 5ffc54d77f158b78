"""Peak memory for the costliest photo of each kind: 26 megapixels, in a file of nearly the largest upload.

Each is sent three times to a real hub of its own, which holds a taught box of each game. It is then given to
`molehill read`, and with two more like it to `molehill teach`, which refuses them only once all are decoded.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image, ImageFile

from tests.support.folders import furnished
from tests.support.serves import MAIN, served
from web.limits import LARGEST_FILE

TARGET = 250  # megabytes
WIDTH, HEIGHT = 5096, 5096
GAME = "up-and-down"
KINDS = {
    "JPEG": ("RGB", {"format": "JPEG", "quality": 95, "subsampling": 0}),
    "JPEG, progressive": ("RGB", {"format": "JPEG", "quality": 95, "progressive": True}),
    "JPEG, progressive, 4:4:4": (
        "RGB",
        {"format": "JPEG", "quality": 95, "progressive": True, "subsampling": 0},
    ),
    "PNG": ("RGBA", {"format": "PNG", "compress_level": 1}),
    "WebP": ("RGBA", {"format": "WEBP", "quality": 100, "method": 0}),
    "WebP, lossless": ("RGBA", {"format": "WEBP", "lossless": True, "quality": 0, "method": 0}),
    "BMP": ("P", {"format": "BMP"}),
    "TIFF": ("RGBA", {"format": "TIFF", "compression": "tiff_adobe_deflate"}),
    "TIFF, in one strip": (
        "RGBA",
        {"format": "TIFF", "compression": "tiff_adobe_deflate", "strip_size": 2**30},
    ),
}
PEAK = "import atexit; atexit.register(lambda: print(open('/proc/self/status').read())); "


def make(path, mode, options):
    """As many rows are noise as a sample shows that an upload has room for."""
    ImageFile.MAXBLOCK = 2 * LARGEST_FILE  # Pillow writes a progressive JPEG in one block
    pixels = np.random.default_rng(0).integers(0, 256, (HEIGHT, WIDTH, 4), np.uint8)
    rows = 128
    for sample in (pixels[:rows], pixels, pixels):
        sample[rows:] = 0
        Image.fromarray(sample).convert(mode).save(path, **options)
        if sample is pixels and path.stat().st_size <= LARGEST_FILE:
            return
        rows = int(rows * 0.93 * LARGEST_FILE / path.stat().st_size)


def peak(status):
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def by_upload(data, photo):
    with served(data) as hub:
        for _ in range(3):
            reply = hub.client("POST", f"/api/boxes/{GAME}/lesson/photos?step=bare", photo.read_bytes())
            assert reply.status == 200, reply.data
        return peak(Path(f"/proc/{hub.process.pid}/status").read_text())


def by_command(*words):
    done = subprocess.run(
        [sys.executable, "-c", PEAK + MAIN, *words], capture_output=True, text=True, check=False
    )
    assert "this is not a whole" not in done.stderr and "Traceback" not in done.stderr, done.stderr
    return peak(done.stdout)


def main():
    met = True
    with tempfile.TemporaryDirectory() as scratch:
        data, photo, lesson = (
            furnished(Path(scratch, "data")),
            Path(scratch, "photo"),
            Path(scratch, "teach.json"),
        )
        lesson.write_text(json.dumps({"game": GAME, "photos": [{"file": photo.name, "taps": []}] * 3}))
        for kind, how in KINDS.items():
            make(photo, *how)
            peaks = {
                "upload": by_upload(data, photo),
                "read": by_command("read", photo, "--profile", data / "boxes" / GAME),
                "teach": by_command("teach", lesson, "--out", Path(scratch, "box")),
            }
            figures = ", ".join(f"{way} {megabytes:.0f} MB" for way, megabytes in peaks.items())
            print(f"{kind} ({photo.stat().st_size / 2**20:.0f} MiB): {figures}", flush=True)
            met &= max(peaks.values()) < TARGET
    return met
