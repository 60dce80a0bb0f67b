import subprocess
import sys

import bootstrap
import pytest
from release import freeze


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        (
            "ERROR: No matching distribution found for prismatoid>=0.18",
            "speech library, has no build",
        ),
        ("NewConnectionError\nERROR: No matching distribution found for setuptools", "internet"),
        ("OSError: [Errno 28] No space left on device", "lines above"),
    ],
)
def test_a_failed_install_names_its_cause(output, cause):
    assert cause in bootstrap.why_not_installed(output)


@pytest.mark.parametrize(("probe", "remade"), [("pass", False), ("raise SystemExit(1)", True)])
def test_an_environment_whose_python_has_changed_is_remade(tmp_path, monkeypatch, probe, remade):
    commands, real = [], subprocess.run
    monkeypatch.setattr(bootstrap, "VENV", tmp_path)
    monkeypatch.setattr(bootstrap, "_run", lambda command, failure: commands.append(command))
    monkeypatch.setattr(
        subprocess, "run", lambda command, **options: real([sys.executable, "-c", probe])
    )
    bootstrap.ensure()
    commands.clear()
    bootstrap.ensure()
    assert [command[2] for command in commands] == (["venv", "pip"] if remade else [])


def test_a_build_that_leaves_out_what_a_library_imports_is_refused():
    freeze.refuse_needed_exclusions("excluded module named ssl - imported by asyncio (optional)")
    with pytest.raises(SystemExit, match="asyncio"):
        freeze.refuse_needed_exclusions(
            "excluded module named asyncio - imported by prism._dispatch (top-level)"
        )
