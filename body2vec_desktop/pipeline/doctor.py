"""What a bug report needs to know about this computer. None of it is about a patient."""

import importlib
import os
import platform
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from importlib import metadata
from multiprocessing.connection import Connection
from pathlib import Path

import platformdirs
import psutil

from body2vec_desktop import __version__
from body2vec_desktop.bremnet.trained_weights import weights_in_use
from body2vec_desktop.bremnet.weights import Model, is_intact, missing_models, model_folder
from body2vec_desktop.core.refusal import InvalidValue
from body2vec_desktop.pipeline.worker import Worker, WorkerCrashed

_LIBRARIES = (
    "av",
    "numpy",
    "open3d",
    "opencv-python-headless",
    "pillow-heif",
    "pycolmap",
    "PySide6-Essentials",
    "pyvista",
    "scipy",
    "timm",
    "torch",
    "torchvision",
    "transformers",
    "typst",
    "vtk",
)


def describe_system() -> str:
    """Takes a few seconds. Native libraries are tried in workers, where a crash is only a finding."""
    memory = psutil.virtual_memory()
    with Worker(f"{__name__}:_tell_device") as networks, Worker(f"{__name__}:_tell_colmap") as colmap:
        sections: dict[str, Mapping[str, object]] = {
            f"body2vec {__version__}": {
                "System": platform.platform(),
                "Python": platform.python_version(),
                "Processor": f"{platform.machine()}, {os.cpu_count()} cores",
                "Memory": f"{memory.total / 2**30:.1f} GB, {memory.available / 2**30:.1f} GB free",
                "Outlining": _answer_of(networks),
                "Camera tracking": _answer_of(colmap),
                "Logs": _log_folder(),
            },
            "Models": {"Folder": model_folder(Model.LIGHT).parent}
            | {model.repository: _state_of(model) for model in Model}
            | {"Trained weights": _trained_weights()},
            "Libraries": {name: _version_of(name) for name in _LIBRARIES},
        }
    return "\n\n".join(_table(title, rows) for title, rows in sections.items())


def save_fault_log(log: str) -> Path | None:
    """None when even the log cannot be saved."""
    file = _log_folder() / f"fault-{datetime.now():%Y%m%d-%H%M%S}-{os.getpid()}.log"
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(f"body2vec {__version__} on {platform.platform()}\n{log}\n", "utf-8", "backslashreplace")
        return file
    return None


def _log_folder() -> Path:
    return platformdirs.user_log_path("body2vec")


def _table(title: str, rows: Mapping[str, object]) -> str:
    width = max(map(len, rows))
    return "\n".join([title, *(f"  {name:<{width}}  {value}" for name, value in rows.items())])


def _state_of(model: Model) -> str:
    if is_intact(model):
        return f"intact, revision {model.revision[:8]}"
    return "not downloaded" if model.repository in missing_models() else "DAMAGED"


def _trained_weights() -> str:
    try:
        return weights.code if (weights := weights_in_use()) else "none in use"
    except InvalidValue:
        return "DAMAGED"


def _version_of(library: str) -> str:
    try:
        return metadata.version(library)
    except metadata.PackageNotFoundError:
        return "NOT INSTALLED"


def _answer_of(worker: Worker) -> str:
    try:
        return worker.receive()
    except WorkerCrashed as crash:
        return f"FAILS: {crash.log.strip().splitlines()[-1]}"


def _tell_device(connection: Connection) -> None:
    from body2vec_desktop.bremnet.runtime import device, fast_dtype

    connection.send(f"runs on {device()}, in {str(fast_dtype()).removeprefix('torch.')}")


def _tell_colmap(connection: Connection) -> None:
    importlib.import_module("body2vec_desktop.reconstruction.colmap")
    connection.send("loads")
