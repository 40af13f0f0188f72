"""Writes takes to disk: video, body, cameras, true masks and, last, the JSON that marks a take as complete."""

import json
import sys
import time
from dataclasses import asdict

import av
import cv2
import numpy as np
import trimesh

from .anatomy import anatomy
from .body import arm_angle_deg, arm_gap
from .scene import Scene
from .truth import measure

_MASK_COUNT = 12
_BT709 = 1


def render_missing(takes, folder):
    folder.mkdir(parents=True, exist_ok=True)
    for take in takes:
        if not (folder / f"{take.name}.json").exists():
            start = time.process_time()
            write_take(take, folder)
            print(
                f"{take.name}: rendered in {time.process_time() - start:.0f} CPU seconds", file=sys.stderr, flush=True
            )


def write_take(take, folder):
    scene, stem = Scene(take), folder / take.name
    times = scene.path.times()
    description = _description(take, scene.body)
    _write_video(map(scene.frame, times), take.phone, stem.with_suffix(".mp4"))
    trimesh.Trimesh(scene.body.vertices, anatomy().faces, process=False).export(stem.with_suffix(".ply"))
    cameras = [scene.path.at(seconds) for seconds in times]
    np.savez_compressed(
        stem.with_suffix(".cameras.npz"),
        world_to_camera=np.float32([camera.camera_from_world for camera in cameras]),
        centre_m=np.float32([camera.centre for camera in cameras]),
        focal_px=take.phone.focal_px,
        k1=take.phone.k1,
        focal_px_by_frame=[camera.focal_px for camera in cameras],
        principal_px_by_frame=[camera.principal_px for camera in cameras],
    )
    masks = stem.with_suffix(".masks")
    masks.mkdir(exist_ok=True)
    for index in np.unique(np.linspace(0, len(times) - 1, _MASK_COUNT).astype(int)):
        cv2.imwrite(str(masks / f"{index:05}.png"), scene.mask(times[index]))
    unfinished = stem.with_suffix(".part")
    unfinished.write_text(json.dumps(description, indent=1) + "\n")
    unfinished.replace(stem.with_suffix(".json"))


def _description(take, body):
    subject = take.subject
    conditions = {part: asdict(getattr(take, part)) for part in ("subject", "stance", "walk", "phone", "setting")}
    conditions["stance"] |= {
        "arm_deg": round(arm_angle_deg(body), 1),
        "arm_gap_cm": round(min(arm_gap(body), 1) * 100, 1),
    }
    return {
        "video": f"{take.name}.mp4",
        "about": take.about,
        "may_refuse": take.may_refuse,
        "repeat_of": take.repeat_of,
        **{key: getattr(subject, key) for key in ("stature_cm", "hair_cm", "sex", "age", "skin_tone", "navel_shows")},
        **measure(body, subject),
        "conditions": conditions,
    }


def _write_video(frames, phone, path):
    with av.open(str(path), "w") as container:
        options = {"crf": str(phone.crf), "preset": "medium" if phone.polished else "superfast"}
        stream = container.add_stream("libx264", phone.fps, options)
        codec = stream.cctx
        codec.width, codec.height = (phone.height, phone.width) if phone.rotation_tag else (phone.width, phone.height)
        codec.thread_count = 1  # the same bytes on any number of cores
        codec.colorspace = codec.color_primaries = codec.color_trc = _BT709
        if phone.rotation_tag:
            stream.set_display_rotation(-90)
        for pixels in frames:
            stored = cv2.rotate(pixels, cv2.ROTATE_90_COUNTERCLOCKWISE) if phone.rotation_tag else pixels
            frame = av.VideoFrame.from_numpy_buffer(stored, format="rgba")
            container.mux(stream.encode(frame.reformat(format="yuv420p", dst_colorspace="ITU709", threads=1)))
        container.mux(stream.encode())
