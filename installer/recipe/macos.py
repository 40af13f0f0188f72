"""An application on a disk image."""

import plistlib
import shutil
from pathlib import Path

from recipe.application import draw_icon
from recipe.workshop import FILES, Workshop, run


def pack(bundle: Path, version: str, installer: Path, workshop: Workshop, quick: bool) -> None:
    disk = workshop.emptied("disk")
    application = wrap(bundle, version, disk)
    (disk / "Applications").symlink_to("/Applications")
    shutil.copytree(application / "Contents" / "Resources" / "licences", disk / "Licences")
    run("codesign", "--force", "--sign", "-", application)
    compression = "UDZO" if quick else "ULMO"
    run("hdiutil", "create", "-ov", "-volname", "body2vec", "-format", compression, "-srcfolder", disk, installer)


def wrap(bundle: Path, version: str, folder: Path) -> Path:
    contents = folder / "body2vec.app" / "Contents"
    (contents / "MacOS").mkdir(parents=True)
    draw_icon(bundle, bundle / "body2vec.icns")
    bundle.rename(contents / "Resources")
    Path(shutil.copy(FILES / "body2vec-macos.sh", contents / "MacOS" / "body2vec")).chmod(0o755)
    description = {
        "CFBundleExecutable": "body2vec",
        "CFBundleIconFile": "body2vec.icns",
        "CFBundleIdentifier": "body2vec.desktop",
        "CFBundleName": "body2vec",
        "CFBundlePackageType": "APPL",
        "CFBundleShortVersionString": version,
        "CFBundleVersion": version,
        "LSApplicationCategoryType": "public.app-category.medical",
        # Else macOS asks for Rosetta, since the executable is a script.
        "LSArchitecturePriority": ["arm64"],
        "LSMinimumSystemVersion": "14.0",
        "NSHighResolutionCapable": True,
    }
    (contents / "Info.plist").write_bytes(plistlib.dumps(description))
    return contents.parent
