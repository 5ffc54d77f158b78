from pathlib import Path

import click

from hub.app.real import real_hub
from hub.cli import common, running
from hub.devices.network import home_address
from hub.formats.config import read_config


@click.command()
@running.port
@common.data
@common.config
@click.option("--profile", multiple=True, type=common.PATH, help="A box's folder; give one for each game.")
@click.option("--camera", metavar="pi|usb:N|FILM|none", help="By default, a camera is looked for.")
@common.films
def serve(
    port: int | None,
    data: Path,
    config: Path | None,
    profile: tuple[Path, ...],
    camera: str | None,
    films: Path | None,
) -> None:
    """Referee the real table, for everyone on the home network."""
    settings = read_config(config)
    with running.take_port("", settings.port if port is None else port) as listener:
        address = f"http://{home_address()}:{listener.getsockname()[1]}/"
        running.run(
            lambda: real_hub(data, settings, profile, camera, films),
            listener,
            lambda hub: [f"Molehill is at {address}", f"Host's key: {hub.key}"],
        )
