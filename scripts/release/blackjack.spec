# This file tells PyInstaller what to bundle. scripts/build.py runs it through freeze.py.
import re
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, get_package_paths

from release import licences
from game import __version__
from game.ui.graphics import theme

root = Path(SPECPATH).parents[1]
work = Path(sys.argv[1])
icon = None if sys.platform == "linux" else str(work / "icon.png")
faces = {kind.face for kind in vars(theme).values() if isinstance(kind, theme.Type)}
font_packages = ["font_source_sans_pro", "font_source_serif_pro"]

data = [(str(root / "game/training/ready_charts.json"), "game/training")]
data += [(str(path), "game/locale") for path in (root / "game/locale").glob("*.mo")]
for pattern in ("*.svg", "*.jpg", "*.png", "*.bmp", "*.ogg", "*.ttf"):
    data += [(str(path), str(path.parent.relative_to(root))) for path in (root / "sprites").rglob(pattern)]
for package in font_packages:
    data += collect_data_files(package, includes=[f"files/Source{face}.otf" for face in faces])

# The speech library finds its native parts by path, so PyInstaller does not see them.
native = Path(get_package_paths("prism")[1], "_native")
speech = [(str(path), "prism/_native") for path in native.iterdir() if path.suffix in (".so", ".pyd", ".dll", ".dylib")]

analysis = Analysis(
    [str(root / "game/__main__.py")],
    pathex=[str(root)],
    datas=data,
    binaries=speech,
    # Only compiled code imports _cffi_backend (speech) and secrets (numpy.random).
    hiddenimports=["sprites", "_cffi_backend", "secrets", *font_packages],
    excludes=[
        *("tkinter", "unittest", "pydoc", "doctest", "pdb", "readline", "curses", "ssl", "_hashlib"),
        *("setuptools", "pkg_resources", "PIL", "yaml", "pytest", "hypothesis", "multiprocessing"),
        *("numpy.f2py", "numpy.testing", "numpy.distutils", "numpy.fft", "numpy.polynomial"),
        *("pygame.tests", "pygame.examples", "pygame.docs", "pygame.camera", "pygame.midi"),
        *("cffi", "pycparser"),  # only for compiling
        "_pydecimal",  # the compiled one is used
    ],
)
if sys.platform == "linux":
    # Every desktop has these, and an older bundled copy can stop its graphics driver loading.
    own = re.compile(r"lib(stdc\+\+|gcc_s|X\w+|xcb\w*)\.so")
    analysis.binaries = [entry for entry in analysis.binaries if not own.match(Path(entry[0]).name)]

notices = work / "LICENCES.txt"
notices.write_text(licences.text([source for _, source, _ in analysis.binaries]), encoding="utf-8")
analysis.datas.append((notices.name, str(notices), "DATA"))

if sys.platform == "linux":
    # Python's own libraries shrink a lot when stripped. Those from wheels can break.
    from PyInstaller.building.utils import process_collected_binary

    analysis.binaries = [
        (name, process_collected_binary(source, name, use_strip=True), kind)
        if kind != "SYMLINK" and "site-packages" not in source
        else (name, source, kind)
        for name, source, kind in analysis.binaries
    ]

version = None
if sys.platform == "win32":
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")), 0)
    texts = {"ProductName": "Blackjack", "FileDescription": "Blackjack"}
    texts |= {"ProductVersion": __version__, "FileVersion": __version__}
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in texts.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])
    version = info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), language])

start = (PYZ(analysis.pure), analysis.scripts, [("X utf8", None, "OPTION")])
common = {"name": "blackjack", "console": False, "icon": icon, "version": version, "upx": False}
folder = COLLECT(
    EXE(*start, exclude_binaries=True, **common), analysis.binaries, analysis.datas, name="blackjack-folder"
)
if sys.platform == "darwin":
    facts = {"NSHighResolutionCapable": True, "LSMinimumSystemVersion": "14.0"}  # as numpy's wheels need
    facts["NSAppleEventsUsageDescription"] = "Blackjack asks VoiceOver to read the game aloud."
    identity = {"bundle_identifier": "games.blackjack.desktop", "version": __version__}
    BUNDLE(folder, name="Blackjack.app", icon=icon, info_plist=facts, **identity)
else:
    EXE(*start, analysis.binaries, analysis.datas, **common)
