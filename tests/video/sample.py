"""A short stretch of the bundled sample, for tests that need a person."""

from itertools import islice

from body2vec_desktop.core.paths import RESOURCES
from body2vec_desktop.video.reader import read_frames


def sample_pictures(count, step, longest_side_px=640):
    frames = islice(read_frames(RESOURCES / "sample/sample.mp4"), 0, count * step, step)
    return [frame.rgb(longest_side_px) for frame in frames]


def jaccard(first, second):
    return (first & second).sum() / (first | second).sum()
