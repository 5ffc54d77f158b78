"""The manual's links lead somewhere, and its examples work."""

import re
from pathlib import Path

import pytest

from hub.app.parts import RECORDS
from hub.cli import COMMANDS
from hub.store.records import read_record

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
REFERENCE = (ROOT / "docs/reference.md").read_text(encoding="utf-8")


def example(language):
    return re.search(rf"```{language}\n(.*?)```", REFERENCE, re.DOTALL)[1]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_leads_to_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []


def test_every_command_is_in_the_reference():
    assert [name for name in COMMANDS if not re.search(rf"`(molehill )?{name}[ `]", REFERENCE)] == []


def test_the_example_record_is_won(tmp_path):
    (tmp_path / "game").write_text(example("json"), encoding="utf-8")
    assert read_record(tmp_path / "game", RECORDS).state.winners == ("Zoé", "Ben")


def test_the_python_example():
    names = {}
    exec(example("python"), names)
    assert names["state"].path == ("A1",)


def test_every_file_that_the_manual_names_exists():
    text = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    named = re.findall(r"`((?:hub|web|vision|firmware|tests|deploy)/[\w./-]*)`", text)
    assert (
        len(named) > 30
        and [name for name in named if "NAME" not in name and not (ROOT / name).exists()] == []
    )
