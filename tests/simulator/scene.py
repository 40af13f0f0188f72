"""One take's people, room and phone, turned into frames and true masks."""

from dataclasses import replace

import cv2
import numpy as np

from .anatomy import Shape, anatomy
from .body import standing_body, turn
from .camera import Camera, CameraPath, facing
from .looks import with_hair
from .mirror import Mirror, mirror_backing
from .motion import Motion, Wobble
from .render import Canvas, Person, panel_mesh
from .room import build_room, held_object
from .sheet import PRINT_SCALES, sheet_on_floor
from .spec import draw_subject
from .surfaces import px
from .tape import UP

_SAMPLES = 4
_NOISE_MARGIN = 64


class Scene:
    """The room and the subject are drawn as two layers, since the walk blurs the room far more."""

    def __init__(self, take):
        rng = self._rng = np.random.default_rng([take.seed, 8])
        self._take, setting = take, take.setting
        self._size = (take.phone.width, take.phone.height)
        self.body, self.path = standing_body(take.subject, take.stance), CameraPath(take)
        haired = with_hair(self.body, take.subject)
        self.motion, self._exposure = Motion(haired, take), Wobble(rng, 0.03, 0.15)
        self._light = {
            "tint": setting.brightness * np.array([1 + setting.warmth / 2, 1, 1 - setting.warmth]),
            "window": turn("z", rng.uniform(0, 360)).apply([0.95, 0, 0.31]),
            "side_light": setting.side_light,
            "gloss": setting.skin_gloss,
            "floor_gloss": setting.floor_gloss,
        }
        self._people = [] if setting.extra == "nobody" else [Person(haired, take.subject)]
        self._held = []
        if setting.extra in ("cane", "chair"):
            palm = anatomy().joint(self.body, "finger3-1.L") - 0.03 * UP
            self._held = [panel_mesh(panel) for panel in held_object(take, palm)]
        soles = self.body.vertices[self.body.vertices[:, 2] < 0.012][::3] if self._people else []
        to_hang = {"poster": self._poster, "mirror": mirror_backing}.get(setting.extra)
        room = build_room(take, soles, to_hang and to_hang())
        self._floor = panel_mesh(room.floor, ("GLOSSY",) if setting.floor_gloss else ())
        self._room = [panel_mesh(panel) for panel in room.panels]
        self._sheet = [panel_mesh(sheet_on_floor(take))] if setting.extra in PRINT_SCALES else []
        self._mirror = Mirror(room.poster, self._size) if setting.extra == "mirror" else None
        self._mirrored = [m for m, panel in zip(self._room, room.panels, strict=True) if panel is not room.poster_wall]
        if setting.extra == "helper":
            self._room.append(self._bystander("scrubs", 1.08 * take.walk.distance_m + 0.3))
        self._back = Canvas(self._size, _SAMPLES if take.phone.polished else 0)
        self._front = Canvas(self._size, _SAMPLES)
        self._reflection, self._mask = Canvas(self._size, shrink=8), Canvas(self._size)
        grain = rng.standard_normal((self._size[1] + _NOISE_MARGIN, self._size[0] + _NOISE_MARGIN), np.float32)
        grain = cv2.GaussianBlur(grain, (0, 0), 0.6) * 2 * take.phone.noise
        self._noise = cv2.cvtColor(np.rint(grain + 128).astype(np.uint8), cv2.COLOR_GRAY2RGBA)

    def frame(self, seconds):
        """The picture as RGBA, whose alpha means nothing."""
        camera, uniforms, box = self._prepare(seconds)
        near = self._people + self._held
        if self._take.setting.floor_gloss:
            self._reflection.clear()
            self._reflection.draw(near + self._room, camera, uniforms | {"mirror": -1})
            self._reflection.texture.use(1)
        if self._mirror:
            self._mirror.look([*near, *self._mirrored, self._floor], camera, uniforms)
        self._back.clear()
        self._back.draw([*self._room, self._floor], camera, uniforms)
        self._back.draw(self._sheet, camera, uniforms, on_top=True)
        if self._mirror:
            self._mirror.draw(self._back, camera, uniforms)
        far_wall = camera.centre + camera.camera_from_world[2] * (2 * self._take.walk.distance_m + 1)
        picture = self._blurred(self._back.read(), camera, far_wall)
        if near and box:
            self._front.clear(box)
            self._front.draw(near, camera, uniforms)
            layer = self._blurred(self._front.read(), camera, UP)
            behind = picture[box[1] : box[1] + box[3], box[0] : box[0] + box[2]]
            uncovered = cv2.cvtColor(255 - cv2.extractChannel(layer, 3), cv2.COLOR_GRAY2RGBA)
            behind[:] = cv2.add(layer, cv2.multiply(behind, uncovered, scale=1 / 255))
        top, left = self._rng.integers(_NOISE_MARGIN, size=2)
        noise = self._noise[top : top + self._size[1], left : left + self._size[0]]
        return cv2.addWeighted(picture, 1 + 0.02 * self._exposure(seconds), noise, 1, -128)

    def mask(self, seconds):
        """White where a pixel's centre shows the subject, hair included."""
        camera, uniforms, _ = self._prepare(seconds)
        self._mask.clear()
        for meshes, shade in ((self._people, 1), (self._held, 0)):
            self._mask.draw(meshes, camera, uniforms | {"tint": [shade] * 3}, ("MASK",))
        return cv2.extractChannel(self._mask.read(), 0)

    def _prepare(self, seconds):
        """Poses the subject. Returns the camera, the uniforms, and the part of the picture that the subject fills."""
        camera, (width, height) = self.path.at(seconds), self._size
        vertices, normals = self.motion.at(seconds)
        for person in self._people:
            person.move(vertices, normals)
        # A sensor is read out across its short side, whichever way the phone is held.
        sweep = self._take.phone.readout_ms / 1000 * camera.focal_px / min(width, height)
        uniforms = self._light | {"readout": (sweep, 0) if width < height else (0, sweep)}
        if self._held or self._take.walk.fumble_s:
            return camera, uniforms, (0, 0, width, height)
        seen = camera.project(vertices[::4])
        low, high = (np.clip(p, 0, self._size).astype(int) for p in (seen.min(axis=0) - 30, seen.max(axis=0) + 30))
        return camera, uniforms, (*low.tolist(), *(high - low).tolist()) if (high > low).all() else None

    def _blurred(self, layer, camera, typical_point):
        """Lens softness and motion blur, both symmetric, so that no edge moves."""
        phone = self._take.phone
        streak = camera.project(typical_point, phone.exposure_ms / 1000) - camera.project(typical_point)
        sigma_x, sigma_y = np.minimum(np.sqrt(phone.softness_px**2 + streak**2 / 12), 8)
        return cv2.GaussianBlur(layer, (0, 0), sigmaX=sigma_x, sigmaY=sigma_y)

    def _bystander(self, outfit, distance_m):
        subject = replace(draw_subject(self._take.seed + 501), outfit=outfit, bmi=24.0)
        body = with_hair(standing_body(subject, replace(self._take.stance, arm_deg=10.0)), subject)
        return Person(Shape(body.vertices + np.array([0, distance_m, 0]), body.joints), subject)

    def _poster(self):
        size = (px(1.0), px(2.0))
        canvas = Canvas(size, _SAMPLES)
        person = self._bystander("shorts", 0)
        canvas.clear()
        camera = Camera(facing(np.array([0, 1.0, 0])), np.array([0, -4, 0.92]), px(4), np.array(size) / 2)
        canvas.draw([person], camera, self._light)
        layer = canvas.read().astype(np.float32)
        return layer[..., :3] + (1 - layer[..., 3:] / 255) * [190, 215, 232]
