"""The most that is read. Each is far above what a walk round a patient needs."""

from body2vec_desktop.core.refusal import Cause, Refusal

MAX_MINUTES = 20
MAX_FRAMES = 72_000
MAX_VIDEO_SIDE_PX = 8192
MAX_PHOTOS = 1000
MAX_PHOTO_MEGAPIXELS = 120


def too_long() -> Refusal:
    return Refusal(Cause.TOO_LONG, {"minutes": MAX_MINUTES, "frames": MAX_FRAMES})


def video_too_large() -> Refusal:
    return Refusal(Cause.TOO_LARGE, {"limit": f"{MAX_VIDEO_SIDE_PX} pixels a side"})


def photo_too_large() -> Refusal:
    return Refusal(Cause.TOO_LARGE, {"limit": f"{MAX_PHOTO_MEGAPIXELS} megapixels"})
