"""The installer, in a throwaway Debian root that borrows this computer's package sources."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
BORROWED = (
    "etc/apt/apt.conf.d",
    "etc/ssl/certs",
    "etc/resolv.conf",
    "etc/hosts",
    "etc/pip.conf",
    "root/.config/pip",
)
INSTALL = "sh /src/deploy/install.sh"
# Stands in for systemd, which cannot run in there: a service comes up unless its release is marked.
SYSTEMCTL = """#!/bin/sh
echo "$1 $(readlink /opt/molehill/current)" >>/systemctl.log
if [ "$1" = restart ] && [ -e /opt/molehill/current/source/deploy/broken ]; then
    echo '{"format": 99}' >/var/lib/molehill/settings.json
    exit 1
fi
"""
SERVE = """
molehill serve --camera none --port 18080 >/dev/null & python3 - <<'END'
import json, time, urllib.request
def ask(path, body=None):
    headers = {"Content-Type": "application/json"}
    request = urllib.request.Request(f"http://127.0.0.1:18080{path}", body, headers)
    return json.load(urllib.request.urlopen(request))
for _ in range(600):
    try:
        game = ask("/api/game")
        break
    except OSError:
        time.sleep(0.2)
if game["id"] is None:
    ask("/api/games", b'{"game": "chien-bleu", "players": ["A", "B"]}')
ask("/api/game/moves", b'{"pass": true}')
print(ask("/api/game")["moves"])
END
"""

pytestmark = pytest.mark.skipif(
    os.geteuid() != 0 or not shutil.which("apt-get"), reason="making a Debian root takes root, on Debian"
)


def output(*words):
    done = subprocess.run(words, capture_output=True, text=True, stdin=subprocess.DEVNULL)
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stdout


@pytest.fixture
def debian(tmp_path):
    if not shutil.which("debootstrap"):
        output("apt-get", "-qq", "update")
        output("apt-get", "-qq", "install", "debootstrap")
    sources = output("apt-get", "indextargets", "--format", "$(REPO_URI) $(CODENAME)", "Label: Debian")
    mirror, suite = sources.split()[:2]
    root = tmp_path / "root"
    output("debootstrap", "--variant=minbase", "--include=ca-certificates", suite, root, mirror)
    for name in BORROWED:
        if Path("/", name).exists():
            output("cp", "-RL", "--parents", "--remove-destination", f"/{name}", root)
    (root / "usr/sbin/policy-rc.d").write_text("#!/bin/sh\nexit 101\n")
    (root / "usr/sbin/policy-rc.d").chmod(0o755)
    shutil.copytree(ROOT, root / "src", ignore=shutil.ignore_patterns(".*", "tests", "__pycache__"))

    def inside(script):
        """The mounts and processes live in namespaces of their own, and end with the script."""
        mounted = 'mount -t proc proc "$0/proc" && exec chroot "$0" sh -ec "$1"'
        return output("unshare", "--mount", "--pid", "--fork", "sh", "-c", mounted, root, script)

    yield root, inside
    shutil.rmtree(root)


def test_install_upgrade_fail_and_uninstall(debian):
    root, inside = debian
    current = root / "opt/molehill/current"
    first = inside(f"{INSTALL} --language fr")
    key = json.loads(inside("molehill key --json"))["key"]
    assert key in first
    assert "█" in first
    assert inside(SERVE) == "1\n"
    assert not list((root / "opt/molehill").rglob("RPi"))
    assert inside("/opt/molehill/current/bin/python -c 'import numpy; print(numpy.__file__)'").startswith(
        "/usr/lib/"
    )

    inside("apt-get -qq install --no-install-recommends shellcheck systemd; shellcheck /src/deploy/*.sh")
    assert inside("systemd-analyze verify /etc/systemd/system/molehill.service 2>&1") == ""

    (root / "run/systemd/system").mkdir(parents=True)
    (root / "usr/local/sbin/systemctl").write_text(SYSTEMCTL)
    (root / "usr/local/sbin/systemctl").chmod(0o755)
    installed = current.readlink()
    assert key in inside(f"PATH=/usr/local/sbin:$PATH {INSTALL}")
    upgraded = current.readlink()
    assert upgraded != installed
    assert inside(SERVE) == "2\n"
    assert 'language = "fr"' in (root / "etc/molehill/molehill.toml").read_text()

    (root / "src/deploy/broken").touch()
    assert "old version is still in place" in inside(f"! PATH=/usr/local/sbin:$PATH {INSTALL} 2>&1")
    assert (root / "systemctl.log").read_text().splitlines()[-1] == f"restart {upgraded}"
    assert [path.name for path in (root / "opt/molehill/releases").iterdir()] == [upgraded.name]
    assert (inside(SERVE), json.loads(inside("molehill key --json"))["key"]) == ("3\n", key)

    inside(f"PATH=/usr/local/sbin:$PATH {INSTALL} --uninstall")
    assert not (root / "opt/molehill").exists()
    assert (root / "var/lib/molehill/games.db").exists()
