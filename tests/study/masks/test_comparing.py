import io
import threading

import numpy as np
import pytest
from PIL import Image

from body2vec_desktop.core.refusal import InvalidValue, Refusal
from body2vec_desktop.pipeline.mask_maker import Kind, Masker
from body2vec_desktop.pipeline.worker import Cancelled
from body2vec_desktop.study.masks.comparing import compare_maskers
from body2vec_desktop.study.masks.footage import Input
from body2vec_desktop.study.masks.metrics import Metric
from body2vec_desktop.study.masks.pictures import EXTRA, MISSED, SHARED, error_picture
from body2vec_desktop.study.masks.tables import comparison_tables
from tests.study.masks.shapes import PERSON, block, write_masks, write_video

NOBODY = block(0, 0, 0, 0)
NO_ARMS = block(40, 10, 60, 60)
WITH_CHAIR = PERSON | block(80, 40, 120, 90)


@pytest.fixture
def video(tmp_path):
    return write_video(tmp_path, frames=6)


@pytest.fixture
def maskers(tmp_path):
    """Frame by frame their Jaccard is 1, 1000/1400, 1400/3400, 1200/1400, 1120/1400 (just 0.8), and undefined."""
    first = [PERSON] * 5 + [NOBODY]
    second = [PERSON, NO_ARMS, WITH_CHAIR, PERSON & block(0, 0, 60, 96), PERSON & block(0, 0, 128, 46), NOBODY]
    both = {"first": first, "second": second}
    return [Masker(Kind.SAVED, write_masks(tmp_path / name, dict(enumerate(masks)))) for name, masks in both.items()]


def test_table_2_is_as_counted_on_paper(video, maskers):
    (table,) = comparison_tables(compare_maskers([Input(video)], *maskers))
    assert table.rows == (("1", "5", "0.4118", "2", "40.00%", "400"),)
    assert "take-00002" in table.notes[0]


@pytest.mark.parametrize(("labelled", "frame", "jaccard", "fnr"), [((0, 1, 2), 2, 1, 0), ((1, 3), 1, 5 / 7, 2 / 7)])
def test_table_3_takes_the_labelled_frame_where_they_differ_most(video, maskers, labelled, frame, jaccard, fnr):
    write_masks(video.with_suffix(".masks"), dict.fromkeys(labelled, PERSON))
    comparison = compare_maskers([Input(video)], *maskers)
    scores = comparison.against_truth
    assert [each.frame for each in scores.frames] == [frame]
    assert [scores.spread(each, Metric.JACCARD).mean for each in maskers] == pytest.approx([1, jaccard])
    assert scores.spread(maskers[1], Metric.FNR).mean == pytest.approx(fnr)
    assert bool(comparison_tables(comparison)[0].notes) == (frame != 2)


def test_a_few_frames_are_spread_and_the_labelled_ones_added(video, maskers):
    write_masks(video.with_suffix(".masks"), {0: PERSON})
    seen = []
    (found,) = compare_maskers([Input(video)], *maskers, 2, lambda progress: seen.append(progress.fraction)).videos
    assert [each.frame for each in found.frames] == [0, 1, 4]
    assert seen == pytest.approx([0, 1 / 3, 2 / 3, 1])


def test_it_can_be_cancelled(video, maskers):
    cancel = threading.Event()
    with pytest.raises(Cancelled):
        compare_maskers([Input(video)], *maskers, on_progress=lambda _: cancel.set(), cancel=cancel)


def test_what_cannot_be_compared_is_named(tmp_path, video, maskers):
    with pytest.raises(InvalidValue, match="given twice"):
        compare_maskers([Input(video)], maskers[0], maskers[0])
    with pytest.raises(InvalidValue, match="more than one frame"):
        compare_maskers([Input(video), Input(write_video(tmp_path, "other.mp4", 6))], *maskers)
    for masker in maskers:
        write_masks(masker.path, dict.fromkeys(range(6), NOBODY))
    with pytest.raises(Refusal, match="No standing person"):
        compare_maskers([Input(video)], *maskers)
    (maskers[1].path / "00003.png").unlink()
    with pytest.raises(InvalidValue, match="second holds no mask of take-00003"):
        compare_maskers([Input(video)], *maskers)


def test_an_error_picture_shows_each_error_in_its_place_and_proportion():
    content = error_picture(PERSON, [("", WITH_CHAIR & ~block(20, 20, 40, 30))], ("", "", ""))
    picture = np.array(Image.open(io.BytesIO(content)))[:-110]  # Less the legend.
    shared, extra, missed = (np.argwhere((picture == colour).all(axis=2)) for colour in (SHARED, EXTRA, MISSED))
    assert (len(extra) / len(shared), len(missed) / len(shared)) == pytest.approx((2000 / 1200, 200 / 1200), rel=0.02)
    assert missed[:, 1].max() < shared[:, 1].min() < shared[:, 1].max() < extra[:, 1].min()
