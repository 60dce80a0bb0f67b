import doctest
import re
import tomllib

from game.engine import TABLES
from game.engine.fields import FIELDS, spell
from game.storage.history.export import COLUMNS
from game.ui.graphics.images import SPRITES, sprite_names
from tests.helpers import ROOT


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def test_the_python_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    results = doctest.testfile(str(ROOT / "docs/interface.md"), module_relative=False)
    assert results.attempted
    assert not results.failed


def test_the_manual_gives_each_tables_rules_and_each_csv_column():
    for name in FIELDS:
        values = " | ".join(spell(getattr(rules, name)) for rules in TABLES.values())
        assert f"| `{name}` | {values} |" in page("rules.md")
    assert [column for column in COLUMNS if f"`{column}`" not in page("record.md")] == []


def test_links_lead_somewhere():
    for path in (ROOT / "README.md", *(ROOT / "docs").glob("*.md")):
        for target in re.findall(r"\]\(([^)#]+)", path.read_text(encoding="utf-8")):
            assert (path.parent / target).exists(), (path.name, target)


def test_an_installed_copy_gets_every_sprite():
    setup = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]
    packed = {
        path for pattern in setup["package-data"]["sprites"] for path in SPRITES.glob(pattern)
    }
    assert packed == {SPRITES / name for name in sprite_names()}
