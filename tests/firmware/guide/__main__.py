"""Brings build.md's pin table and wiring.svg up to date."""

from pathlib import Path

import click

from firmware.wiring import Wiring
from tests.firmware.guide.diagram import diagram
from tests.firmware.guide.wires import pin_table

START, END = "<!-- Made by: python -m tests.firmware.guide docs -->\n", "<!-- End of the made table. -->"


@click.command(help=__doc__)
@click.argument("docs", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(docs: Path) -> None:
    guide = docs / "build.md"
    before, _, rest = (guide.read_text("utf-8") if guide.is_file() else "").partition(START)
    _, marked, after = rest.partition(END)
    if not marked:
        raise click.UsageError(f"{guide} must exist, with the lines {START.strip()} and {END}")
    guide.write_text(f"{before}{START}{pin_table(Wiring())}\n\n{END}{after}", "utf-8")
    (docs / "wiring.svg").write_text(diagram(Wiring()), "utf-8")


if __name__ == "__main__":
    main()
