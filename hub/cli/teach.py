from pathlib import Path

import click

from hub.app.parts import BOX_KINDS
from hub.cli import common
from hub.formats.errors import BadInput, as_bad_input
from hub.formats.photos import read_teaching
from hub.store.box import Box, is_box, learn_look, load_box, save_box, stand_in_box


@click.command()
@click.argument("teaching", metavar="TEACH.json", type=common.PATH)
@click.option("--out", required=True, type=common.PATH, help="The box's folder. Its cards and tags are kept.")
def teach(teaching: Path, out: Path) -> None:
    """Learn a box from tapped photos."""
    game, photos = read_teaching(teaching, BOX_KINDS)
    box = _box_at(out, game)
    with as_bad_input(teaching):
        look = learn_look(box, photos)
    save_box(out, box.taught_by(photos), look)
    click.echo(f"Taught {', '.join(look.labels)}. The box is in {out}.")
    notes = [str(note) for note in look.notes]
    try:
        box.check_look(look)
    except BadInput as gap:
        notes.append(str(gap))
    for note in notes:
        click.echo(f"Note: {note}", err=True)


def _box_at(folder: Path, game: str) -> Box:
    if is_box(folder):
        box = load_box(folder, BOX_KINDS)
        if box.game != game:
            raise BadInput("other-game", f"{folder}: this is a box of {box.game}; choose another folder")
        return box
    if folder.exists() and not (
        folder.is_dir() and all(p.name.startswith((".", "look-")) for p in folder.iterdir())
    ):
        raise BadInput("no-box", f"{folder}: something else is already there; choose a new or empty folder")
    return stand_in_box(BOX_KINDS[game])
