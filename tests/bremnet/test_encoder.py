import pytest
import torch

from body2vec_desktop.bremnet import runtime
from body2vec_desktop.bremnet.encoder import Encoder
from body2vec_desktop.bremnet.weights import Model
from tests.video.sample import sample_pictures

SIDE_PX = 256
"""Small, and like the real size it leaves windows to be padded."""


@pytest.fixture(scope="module")
def sam():
    sizes = {"vision_config.backbone_feature_sizes": [[SIDE_PX // stride] * 2 for stride in (4, 8, 16)]}
    return runtime.load_pretrained("Sam2Model", Model.SEGMENTER, **sizes)


@pytest.mark.parametrize("vector_unit", ["this processor's", "AVX2", "another make's"])
def test_it_answers_as_the_library_does(sam, vector_unit, monkeypatch, request):
    if vector_unit == "AVX2" and runtime._vector_unit() not in ("AVX2", "AVX512"):
        pytest.skip("needs an x86 processor")
    if vector_unit != "this processor's":
        monkeypatch.setattr(runtime, "_vector_unit", lambda: vector_unit)
    runtime.fast_dtype.cache_clear()
    request.addfinalizer(runtime.fast_dtype.cache_clear)
    batch = runtime.as_batch(sample_pictures(1, step=1)[0][-SIDE_PX:, :SIDE_PX])

    tolerance = 0.03 if runtime.fast_dtype() == torch.bfloat16 else 1e-4
    for ours, theirs in zip(Encoder(sam, SIDE_PX)(batch), sam.get_image_embeddings(batch), strict=True):
        assert ours.shape == theirs.shape
        assert (ours - theirs).norm() < tolerance * theirs.norm()
