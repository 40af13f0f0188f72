"""An archive, since it keeps its programs runnable even on a USB stick. bundled/installing.py does the installing."""

import shutil
from pathlib import Path

from recipe.workshop import FILES, Workshop, run


def pack(bundle: Path, version: str, installer: Path, workshop: Workshop, quick: bool) -> None:
    shutil.copy(FILES / "body2vec.sh", bundle / "body2vec")
    shutil.copy(FILES / "read-me.txt", bundle / "Read me.txt")
    for command in ("install", "remove"):
        (bundle / f"{command.title()} body2vec").write_text(f'#!/bin/sh\nexec "${{0%/*}}/body2vec" {command}\n')
    for program in bundle.glob("*body2vec"):
        program.chmod(0o755)
    # A larger window than 2^27 is more than unpacking programs accept unasked.
    compress = f"'{workshop.tool('zstd', 'zstd')}' -T0 --long=27 -{3 if quick else 12}"
    options = ("--sort=name", "--owner=0", "--group=0", "--use-compress-program", compress)
    run("tar", "--create", *options, "--file", installer, "--directory", bundle.parent, bundle.name)
