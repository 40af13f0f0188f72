"""The quick part of a bundle: body2vec itself and its models, on top of the runtime."""

import os
import shutil
import tarfile
from pathlib import Path

from recipe.workshop import FILES, INSTALLER, PROJECT, Workshop, ask_python, compile_modules, packages_of, run

_COPY_MODELS = """
import shutil
from body2vec_desktop.bremnet import weights
weights.download_models()
for folder in [weights.model_folder(model) for model in weights.Model]:
    shutil.copytree(folder, weights.BUNDLED_MODELS / folder.name, ignore=shutil.ignore_patterns(".*"))
"""
_DRAW_ICON = """
import sys
from PIL import ImageQt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer
from body2vec_desktop.core.paths import RESOURCES
image = QImage(1024, 1024, QImage.Format.Format_ARGB32)
image.fill(0)
with QPainter(image) as painter:
    QSvgRenderer(str(RESOURCES / "icons" / "body2vec.svg")).render(painter)
ImageQt.fromqimage(image).save(sys.argv[1])
"""


def export_commit(workshop: Workshop) -> Path:
    """So that no stray or half-edited file gets into the application."""
    source = workshop.emptied("source")
    run("git", "-C", PROJECT, "archive", "--output", source / "commit.tar", "HEAD")
    with tarfile.open(source / "commit.tar") as archive:
        archive.extractall(source, filter="data")
    return source


def assemble(base: Path, source: Path, workshop: Workshop) -> tuple[Path, str]:
    """The bundle's folder, and the application's version."""
    workshop.tell("Adding the application and the models")
    bundle = workshop.emptied("bundle") / "body2vec"
    shutil.copytree(base, bundle, symlinks=True, copy_function=os.link)
    prefix = bundle / "runtime"
    packages = packages_of(prefix)
    workshop.pip_install(prefix, "--no-deps", source)
    shutil.copytree(INSTALLER / "bundled", packages / "bundled", ignore=shutil.ignore_patterns("__pycache__"))
    compile_modules(prefix, packages / "body2vec_desktop", packages / "bundled")
    ask_python(prefix, _COPY_MODELS)
    version = ask_python(prefix, "import body2vec_desktop; print(body2vec_desktop.__version__)")
    with tarfile.open(source / "commit.tar") as archive:
        commit = archive.pax_headers["comment"]
    notice = (FILES / "licence-notice.txt").read_text("utf-8").format(version=version, commit=commit)
    (bundle / "licences" / "README.txt").write_text(notice, "utf-8")
    for text, name in {
        FILES / "GPL-3.0.txt": "GPL-3.0.txt",
        FILES / "LGPL-3.0.txt": "LGPL-3.0.txt",
        source / "LICENSE": "Apache-2.0.txt",
        source / "resources" / "fonts" / "OFL.txt": "OFL.txt",
    }.items():
        shutil.copy(text, bundle / "licences" / name)
    return bundle, version


def draw_icon(bundle: Path, file: Path) -> None:
    """In the format that the file's ending names."""
    ask_python(bundle / "runtime", _DRAW_ICON, file)
