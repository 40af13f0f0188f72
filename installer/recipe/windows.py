"""A set-up program for one user, made by NSIS."""

import os
from pathlib import Path

from recipe.application import draw_icon
from recipe.workshop import FILES, Workshop, run


def pack(bundle: Path, version: str, installer: Path, workshop: Workshop, quick: bool) -> None:
    draw_icon(bundle, bundle / "body2vec.ico")
    command = '@"%~dp0runtime\\python.exe" -I -B -X utf8 -m bundled.start %*\n'
    (bundle / "body2vec.cmd").write_text(command, newline="\r\n")
    values = {"BUNDLE": bundle, "VERSION": version, "INSTALLER": installer, "COMPRESSOR": "zlib" if quick else "lzma"}
    makensis = workshop.tool("nsis", "makensis.exe" if os.name == "nt" else "makensis")
    defined = [f"-D{name}={value}" for name, value in values.items()]
    run(makensis, "-V2", "-INPUTCHARSET", "UTF8", *defined, FILES / "windows.nsi")
