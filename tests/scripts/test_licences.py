import re
import shutil
import tarfile
from importlib import metadata
from pathlib import Path

import pytest
from release import licences


def source_holding(tmp_path, *names):
    (tmp_path / "text").write_text("Keep this notice.")
    with tarfile.open(tmp_path / "source.tar.gz", "w:gz") as archive:
        for name in names:
            archive.add(tmp_path / "text", f"pygame_ce/{name}")
    return tmp_path / "source.tar.gz"


def test_the_notices_of_pygames_libraries_come_from_its_source(tmp_path):
    source = source_holding(tmp_path, "README.rst", "docs/licenses/LICENSE.png.txt")
    assert licences.of_pygame_libraries(source) == [
        ("pygame-ce: LICENSE.png.txt", b"Keep this notice.")
    ]


def test_a_source_with_no_notices_stops_the_build(tmp_path):
    with pytest.raises(SystemExit, match="no licence text"):
        licences.of_pygame_libraries(source_holding(tmp_path, "README.rst"))


def test_a_fonts_licence_comes_from_its_package():
    [(_, body)] = licences.of_package("font-source-sans-pro")
    assert b"SIL OPEN FONT LICENSE" in body


@pytest.mark.skipif(
    not (shutil.which("dpkg") and Path("/usr/share/doc/zlib1g/copyright").exists()),
    reason="it needs Debian's packages",
)
def test_a_system_librarys_notice_comes_from_its_package():
    notices = dict(licences.of_system_libraries(["/lib/libz.so.1", "/opt/own/libffi.so.8"]))
    assert b"Mark Adler" in notices["zlib1g"]
    assert not any("ffi" in package for package in notices)


def test_every_native_library_in_the_wheels_has_a_licence():
    files = [
        str(file.locate())
        for package in ("pygame-ce", "prismatoid", "numpy")
        for file in metadata.files(package)
        if re.search(r"\.(so|dll|dylib)(\.|$)", file.name)
    ]
    assert any("SDL2" in file for file in files)
    licences.refuse_unknown_libraries(files)
    with pytest.raises(SystemExit, match=r"libnew\.so"):
        licences.refuse_unknown_libraries([*files, "/env/site-packages/pygame_ce.libs/libnew.so"])
