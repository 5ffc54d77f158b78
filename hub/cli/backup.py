from pathlib import Path

import click

from hub.app.parts import INVENTORY
from hub.cli import common
from hub.formats.errors import BadInput
from hub.store.backup import backup_name, save_backup
from hub.store.folder import check_readable
from hub.store.inventory import is_kept


@click.command()
@click.option("--out", type=common.PATH, help="The file to make, or a folder for it.  [default: here]")
@common.data
def backup(out: Path | None, data: Path) -> None:
    """Back the games, boxes and settings up into one file. The hub may be running."""
    out = out or Path()
    if out.is_dir():
        out /= backup_name()
    inside = out.resolve().is_relative_to(data.resolve())
    if inside and is_kept(out.resolve().relative_to(data.resolve()).as_posix()):
        raise BadInput("not-saved", f"{out}: this lies among what is to be backed up; choose another --out")
    check_readable(data)
    save_backup(data, out, INVENTORY)
    click.echo(f"Backed up to {out}. It holds the host's key, so keep it to yourself.")
