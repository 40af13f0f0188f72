"""All that differs between the three installers."""

import platform
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from recipe import linux, macos, windows
from recipe.workshop import Workshop


@dataclass(frozen=True)
class System:
    ending: str
    pack: Callable[[Path, str, Path, Workshop, bool], None]
    conda_packages: tuple[str, ...] = ()
    """Builds that satisfy some of pyproject.toml's dependencies before pip sees them."""
    renamed: Mapping[str, str] = field(default_factory=dict)


SYSTEMS = {
    # Only on Linux do the usual wheels of torch and Open3D carry CUDA. The generic torch uses OpenBLAS, not MKL.
    ("linux", "x86_64"): System(
        "linux-x86_64.tar.zst",
        linux.pack,
        conda_packages=("pytorch=*=cpu_generic*", "torchvision=*=cpu*", "nomkl"),
        renamed={"open3d": "open3d-cpu"},
    ),
    ("win32", "AMD64"): System("windows-x86_64.exe", windows.pack),
    ("darwin", "arm64"): System("macos-arm64.dmg", macos.pack),
}


def this_system() -> System:
    if system := SYSTEMS.get((sys.platform, platform.machine())):
        return system
    sys.exit("There are installers for Linux and Windows on x86-64, and for macOS on Apple Silicon.")
