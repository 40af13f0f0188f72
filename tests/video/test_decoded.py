from fractions import Fraction

import av
import numpy as np
import pytest
from av.video.reformatter import ColorTrc

from body2vec_desktop.video.reader import probe, read_frames
from tests.video.clips import BT2020_FROM_BT709, HEIGHT, WIDTH, corners, hlg_signal, pq_signal, write_clip


def first_frame(tmp_path, picture, **options):
    return next(read_frames(write_clip(tmp_path / "take.mp4", [picture], **options)))


def planar(luma, blue, red, layout="yuv420p"):
    samples = np.concatenate([np.round(plane).ravel() for plane in (luma, blue, red)])
    return av.VideoFrame.from_ndarray(samples.astype(np.uint8).reshape(-1, luma.shape[1]), layout)


def edge_position(profile):
    """Where a step lies, in pixels from the profile's start, from the area under it."""
    profile = profile.astype(float)
    return ((profile - profile[-1]) / (profile[0] - profile[-1])).sum()


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("degrees", [0, 90, 180, 270])
def test_all_eight_orientations_come_out_upright(tmp_path, degrees, mirrored):
    stored = np.rot90(corners()[:, ::-1] if mirrored else corners(), -degrees // 90)
    frame = first_frame(tmp_path, stored, prepare=lambda stream: stream.set_display_rotation(degrees, hflip=mirrored))
    assert frame.size() == (WIDTH, HEIGHT)
    assert np.abs(frame.rgb().astype(int) - corners()).mean() < 3
    assert frame.grey()[0, -1] > frame.grey()[0, 0] > frame.grey()[-1, 0]


def test_pixels_are_made_square(tmp_path):
    def wide_pixels(stream):
        stream.cctx.sample_aspect_ratio = Fraction(2)

    frame = first_frame(tmp_path, corners()[:, ::2], prepare=wide_pixels)
    assert probe(tmp_path / "take.mp4").size == (WIDTH, HEIGHT)
    assert np.abs(frame.rgb().astype(int) - corners()).mean() < 4


@pytest.mark.parametrize("longest_side_px", [None, 96, 64])
def test_edges_of_brightness_stay_in_place(tmp_path, longest_side_px):
    picture = np.full((HEIGHT, WIDTH, 3), 40, np.uint8)
    picture[:37, :51] = 220
    frame = first_frame(tmp_path, picture)
    for grey in (frame.grey(longest_side_px), frame.rgb(longest_side_px)[..., 1]):
        scale = grey.shape[1] / WIDTH
        for profile, edge in ((grey[4], 51 * scale), (grey[:, 4], 37 * scale)):
            start = int(edge) - 4  # Far from the edge, the codec's noise is all there is to add.
            assert start + edge_position(profile[start : start + 9]) == pytest.approx(edge, abs=0.1)


def test_colour_samples_are_put_where_the_standard_sites_them(tmp_path):
    # In H.264, colour sample (j, i) lies at x = 2i, y = 2j + 0.5. Each plane here is a ramp centred on pixel 40.
    rows, columns = np.mgrid[: HEIGHT // 2, : WIDTH // 2]
    blue, red = (128 + 5 * np.clip(place - 40, -9, 9) for place in (2 * columns, 2 * rows + 0.5))
    picture = planar(np.full((HEIGHT, WIDTH), 126), blue, red)
    rgb = first_frame(tmp_path, picture, prepare=lambda stream: stream.cctx.options.update(crf="1")).rgb()
    assert edge_position(rgb[10, 20:60, 2]) == pytest.approx(20.5, abs=0.15)
    assert edge_position(rgb[20:60, 10, 0]) == pytest.approx(20.5, abs=0.15)


def test_a_4k_frame_is_kept_at_working_size(tmp_path):
    picture = np.full((2160, 3840, 3), 40, np.uint8)
    picture[:, :1001] = 220
    frame = first_frame(tmp_path, picture, prepare=lambda stream: stream.set_display_rotation(-90))
    kept = frame.at_working_size()
    assert (frame.size(None), kept.size(None)) == ((2160, 3840), (1080, 1920))
    assert sum(plane.buffer_size for plane in kept.picture.stored.planes) < 1.6 * 1080 * 1920
    assert np.abs(kept.rgb().astype(int) - frame.rgb()).max() <= 2
    assert edge_position(kept.grey()[490:510, 9]) == pytest.approx(10.5, abs=0.05)


@pytest.mark.parametrize(("transfer", "encode"), [(ColorTrc.ARIB_STD_B67, hlg_signal), (ColorTrc.SMPTE2084, pq_signal)])
def test_hdr_shows_skin_as_an_ordinary_video_would(tmp_path, transfer, encode):
    skin = np.array([165, 115, 90])
    nits = np.empty((HEIGHT, WIDTH, 3))
    nits[:] = 203 * BT2020_FROM_BT709 @ (skin / 255) ** 2.2
    nits[:32, :64], nits[:32, 64:] = 300, 700
    signal = av.VideoFrame.from_ndarray(np.round(65535 * encode(nits)).astype(np.uint16), "rgb48le")
    picture = signal.reformat(format="yuv420p10le", dst_colorspace="BT2020", dst_color_range="MPEG")

    def tag(stream):
        context = stream.cctx
        context.color_trc, context.color_primaries, context.colorspace = transfer, 9, 9
        # With B-frames allowed, x265 leaves a lone frame's decoding time unset.
        context.options["x265-params"] += ":bframes=0"

    frame = first_frame(tmp_path, picture, codec="libx265", prepare=tag)
    for rgb in (frame.rgb(), frame.rgb(64)):
        assert rgb[-8, 8] == pytest.approx(skin, abs=5)
    bright, brighter = frame.grey()[8, [8, -8]].tolist()
    assert 200 < bright < brighter - 5 < 250
