import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.reconstruction.paper_cloud import face_forward, require_whole_person, stand_cloud
from tests.clouds import STATURE_M, figure, walk_round, without


@pytest.mark.parametrize("seed", range(3))
def test_a_cloud_in_any_pose_and_size_is_stood_up_past_its_strays(seed):
    strays = np.random.default_rng(seed).uniform(-3, 3, (100, 3))
    true = walk_round(np.r_[figure(), strays])
    lost = true.in_frame(Rotation.random(rng=seed).as_matrix(), np.array([5, -2, 9]), 0.37)
    found = face_forward(stand_cloud(lost, STATURE_M), STATURE_M)
    assert np.abs(found.centres - true.centres)[:, 2].max() < 0.005
    assert np.linalg.norm(found.centres - true.centres, axis=1).max() < 0.1  # 2 degrees, at 2.5 m.
    assert np.linalg.norm(found.centres[0] - found.centres[18]) == pytest.approx(5, rel=0.004)


@pytest.mark.parametrize("walk", [walk_round(figure(), 200), walk_round(figure()[:100])], ids=["arc", "few points"])
def test_a_fragment_is_refused(walk):
    with pytest.raises(Refusal) as refused:
        stand_cloud(walk, STATURE_M)
    assert refused.value.cause is Cause.FRAGMENTS


def test_a_cloud_without_its_head_is_refused_by_the_masks():
    # By hand: 1.7 m at 2.5 m, with a focal length of 1400 px, is 952 px; the near toes and brow add a little.
    heights_px = dict.fromkeys(range(36), 975)
    require_whole_person(walk_round(figure()), heights_px)
    with pytest.raises(Refusal):
        require_whole_person(walk_round(without(figure(), 1.5, 2)), heights_px)
