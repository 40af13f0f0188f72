"""The slow part of a bundle: Python, the libraries and their licences. It is kept until its recipe changes."""

import hashlib
import re
import sys
import tomllib
from pathlib import Path

from recipe import licences, spare_libraries
from recipe.systems import System
from recipe.workshop import Workshop, compile_modules, packages_of, python_of, remove, run

_UNUSED_IN_PREFIX = (
    "conda-meta",
    "include",
    "Library/include",
    "man",
    "share/doc",
    "share/info",
    "share/jupyter",
    "share/man",
    "share/terminfo",
    "lib/terminfo",
    "lib/cmake",
    "lib/pkgconfig",
    "lib/*.a",
    "lib/*.bak",
    "lib/libpython3*.so*",
    "lib/libtk*",
    "lib/python3.*/lib-dynload/_tkinter*",
    "[Ll]ib/**/idlelib",
    "*.pdb",
)
_UNUSED_IN_PACKAGES = (
    *(f"{package}/**/tests" for package in ("matplotlib", "networkx", "numpy", "scipy", "skimage", "sympy")),
    "torch/include",
    "torch/lib/*.lib",
    "torch/testing/_internal/opinfo",
    "vtkmodules/*viskores*",
    "vtkmodules/*VTKm*",
    *(f"{package}/**/*.pyi" for package in ("PySide6", "vtkmodules")),
    *(f"{package}/**/*.{kind}" for package in ("dash", "plotly") for kind in ("js", "map")),  # Open3D's web pages
    "open3d/resources",
    "open3d/open3d_*_ops.*",
    *(f"PySide6/**/*{part}*" for part in ("Designer", "Labs", "Qml", "qml", "Quick", "Compositor", "EglFs", "EglFS")),
    *(f"PySide6/**/{folder}" for folder in ("metatypes", "designer", "sqldrivers", "libexec")),
    *(f"PySide6/**/{folder}" for folder in ("egldeviceintegrations", "wayland-graphics-integration-server")),
    *(f"PySide6/**/*{plugin}*" for plugin in ("qeglfs", "qlinuxfb", "qvnc", "virtualkeyboard", "lottie", "Lottie")),
    *(f"PySide6/{program}" for program in ("designer*", "assistant*", "linguist*")),
)
_NOTEBOOK_PACKAGES = ("ipython", "ipywidgets", "jedi", "jupyterlab_widgets", "parso", "widgetsnbextension")
"""Open3D asks for these, and imports none of them."""
_WITH_DEBUGGING_SYMBOLS = (
    "libtorch*.so",
    "libstdc++.so.*",
    "*/site-packages/vtkmodules/*.so",
    "*/site-packages/av/**/*.so",
    "*/site-packages/typst/*.so",
)


def prepare(source: Path, system: System, workshop: Workshop) -> Path:
    python = "python=" + (source / ".python-version").read_text().strip()
    wanted = requirements(source / "pyproject.toml", system)
    recipe = [Path(file).read_bytes() for file in (__file__, licences.__file__, spare_libraries.__file__)]
    state = hashlib.sha256(repr((python, wanted, system.conda_packages, recipe)).encode()).hexdigest()
    base, stamp = workshop.folder / "base", workshop.folder / "base-made-from"
    if stamp.exists() and stamp.read_text() == state:
        return base
    stamp.unlink(missing_ok=True)
    workshop.tell("Installing Python and the libraries")
    prefix = workshop.emptied(base.name) / "runtime"
    workshop.create_environment(prefix, [python, "pip", *system.conda_packages])
    workshop.pip_install(prefix, "--only-binary", ":all:", *wanted)
    run(python_of(prefix), "-I", "-B", "-m", "pip", "uninstall", "--quiet", "--yes", *_NOTEBOOK_PACKAGES)
    packages = packages_of(prefix)
    components = licences.of_conda_packages(prefix) | licences.of_wheels(packages)
    for folder, patterns in ((prefix, _UNUSED_IN_PREFIX), (packages, _UNUSED_IN_PACKAGES)):
        for path in [path for pattern in patterns for path in folder.glob(pattern)]:
            remove(path)
    if sys.platform == "linux":
        _strip({path.resolve() for pattern in _WITH_DEBUGGING_SYMBOLS for path in (prefix / "lib").glob(pattern)})
        workshop.tell("Finding what they load from the system")
        components |= spare_libraries.gather(prefix, base / "spare-libraries", workshop)
    licences.write(components, base / "licences")
    workshop.tell("Compiling")
    compile_modules(prefix, packages.parent)
    stamp.write_text(state)
    return base


def requirements(pyproject: Path, system: System) -> list[str]:
    listed = tomllib.loads(pyproject.read_text("utf-8"))["project"]["dependencies"]
    return [re.sub(r"^[\w.-]+", lambda name: system.renamed.get(name[0], name[0]), each) for each in listed]


def _strip(libraries: set[Path]) -> None:
    for library in libraries:
        stripped = library.with_name("stripped")  # Not in place: the file may be a hard link into conda's cache.
        run("strip", "--strip-unneeded", "-o", stripped, library)
        stripped.replace(library)
