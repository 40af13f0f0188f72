import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import psutil
import pytest

from body2vec_desktop.pipeline.mask_preview import MaskPreview
from body2vec_desktop.pipeline.worker import Cancelled, WorkerCrashed
from tests.video.clips import write_clip
from tests.video.sample import jaccard, sample_pictures


@pytest.fixture
def preview(tmp_path):
    pictures = sample_pictures(10, step=6)
    preview = MaskPreview(write_clip(tmp_path / "a.mp4", [*pictures, np.full_like(pictures[0], 200)]))
    yield preview
    preview.stop()


def test_it_outlines_before_and_after_being_taught_and_outlives_a_crash(preview):
    cancelled = threading.Event()
    cancelled.set()
    with pytest.raises(Cancelled):
        preview.silhouette(7, cancelled)
    measured = {index: preview.silhouette(index) for index in (0, 3, 5, 6, 9)}
    assert [each.frame for each in measured.values()] == list(measured)

    preview.teach([measured[0], measured[3]])
    preview.teach([measured[6], measured[9]])
    assert preview.silhouette(3) is measured[3]
    assert jaccard(preview.silhouette(5).mask(), measured[5].mask()) > 0.93

    preview._worker.process.kill()
    with pytest.raises(WorkerCrashed):
        preview.silhouette(5)
    assert jaccard(preview.silhouette(5).mask(), measured[5].mask()) > 0.93
    assert not preview.silhouette(10).mask().any()


def test_stopping_releases_a_waiting_call(preview):
    worker = psutil.Process(preview._worker.process.pid)
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(preview.silhouette, 0)
        with pytest.raises(TimeoutError):
            waiting.result(0.1)
        preview.stop()
        with pytest.raises(Cancelled):
            waiting.result(10)
    assert not worker.is_running()
