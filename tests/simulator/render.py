"""Draws panels and people off screen, with OpenGL through EGL."""

from functools import cache
from pathlib import Path

import cv2
import moderngl
import numpy as np

from . import looks
from .anatomy import anatomy

_SHADERS = Path(__file__).parent / "shaders"
_SKIN_PX = 2048
_PANEL_STEP_M = 0.14  # lens distortion is applied at vertices, so flat panels need many


@cache
def _context():
    context = moderngl.create_standalone_context(backend="egl")
    context.gc_mode = "auto"
    return context


@cache
def _program(name, *options):
    header = "#version 330\n" + "".join(f"#define {option}\n" for option in options)
    sources = [
        (_SHADERS / f"{name}.{stage}").read_text().replace("#version 330\n", header) for stage in ("vert", "frag")
    ]
    return _context().program(*sources)


def _set(program, uniforms):
    for name, value in uniforms.items():
        if (uniform := program.get(name, None)) is not None:  # the compiler drops what a variant does not use
            uniform.write(np.asarray(value, "i4" if name == "reflection" else "f4").tobytes())


def _buffer(array, dtype="f4"):
    return _context().buffer(np.ascontiguousarray(array, dtype))


def _texture(pixels):
    texture = _context().texture(pixels.shape[1::-1], 4, pixels)
    texture.build_mipmaps()
    texture.repeat_x = texture.repeat_y = False
    return texture


def _read(framebuffer, box):
    pixels = np.empty((box[3], box[2], 4), np.uint8)
    framebuffer.read_into(pixels, viewport=box, components=4)
    return pixels


class Mesh:
    def __init__(self, faces, texture, options=(), **attributes):
        self._attributes = {name: (_buffer(values), f"{values[0].size}f") for name, values in attributes.items()}
        self._faces, self._arrays = _buffer(faces, "i4"), {}
        self.texture, self.options = texture, options

    def update(self, **attributes):
        for name, values in attributes.items():
            self._attributes[name][0].write(np.ascontiguousarray(values, "f4"))

    def draw(self, program):
        if program not in self._arrays:
            used = [(*source, name) for name, source in self._attributes.items() if program.get(name, None)]
            self._arrays[program] = _context().vertex_array(program, used, self._faces)
        if self.texture:
            self.texture.use(0)
        self._arrays[program].render()


def panel_mesh(panel, options=()):
    columns, rows = (int(np.linalg.norm(side) / _PANEL_STEP_M) + 2 for side in (panel.across, panel.down))
    uv = np.stack(np.meshgrid(np.linspace(0, 1, columns), np.linspace(0, 1, rows)), axis=-1).reshape(-1, 2)
    cells = np.arange(rows * columns).reshape(rows, columns)[:-1, :-1].reshape(-1, 1)
    faces = cells + np.array([0, 1, columns, 1, columns + 1, columns])
    texture = _texture(cv2.cvtColor(cv2.convertScaleAbs(panel.picture), cv2.COLOR_RGB2RGBA))
    return Mesh(faces, texture, options, position=panel.corner + uv @ [panel.across, panel.down], uv=uv)


class Person(Mesh):
    def __init__(self, body, subject):
        model = anatomy()
        # A vertex on a texture seam is drawn once for each side of it.
        pairs, faces = np.unique(
            np.column_stack([model.faces.ravel(), model.uv_faces.ravel()]), axis=0, return_inverse=True
        )
        self._source, uv = pairs[:, 0], model.uv[pairs[:, 1]]
        cover = np.where(model.is_skin[:, None], looks.cover(subject), -10)
        position, normals = body.vertices[self._source], model.normals(body.vertices)
        unfolded = Mesh(
            faces, None, uv=uv, position=position, on_template=model.template[self._source], cover=cover[self._source]
        )
        super().__init__(
            faces,
            _paint_skin(unfolded, looks.paint(body, subject)),
            ("LIT",),
            position=position,
            normal=normals[self._source],
            uv=uv,
            openness=looks.openness(body.vertices, normals)[self._source],
        )

    def move(self, vertices, normals):
        self.update(position=vertices[self._source], normal=normals[self._source])


def _paint_skin(unfolded, uniforms):
    target = _context().simple_framebuffer((_SKIN_PX, _SKIN_PX))
    target.use()
    target.clear()
    _context().enable_only(moderngl.NOTHING)
    _set(_program("paint"), uniforms)
    unfolded.draw(_program("paint"))
    pixels = _read(target, (0, 0, _SKIN_PX, _SKIN_PX))
    for reach in (3, 5, 9, 17):  # spread each island outward, so that no seam shows
        cv2.copyTo(cv2.dilate(pixels, np.ones((reach, reach))), (pixels[..., 3] == 0).view(np.uint8), pixels)
    texture = _texture(pixels)
    texture.filter = moderngl.LINEAR_MIPMAP_NEAREST, moderngl.LINEAR
    return texture


class Canvas:
    """A picture of a given size in the camera's pixels, drawn `shrink` times smaller. Row 0 is its top."""

    def __init__(self, size, samples=0, shrink=1):
        context, self._size = _context(), np.array(size)
        self._pixels = (size[0] // shrink, size[1] // shrink)
        self.texture = context.texture(self._pixels, 4)
        self.texture.repeat_x = self.texture.repeat_y = False
        depth = context.depth_renderbuffer(self._pixels, samples=samples)
        if samples:
            self._target = context.framebuffer(context.renderbuffer(self._pixels, samples=samples), depth)
            self._resolved = context.framebuffer(self.texture)
        else:
            self._target = self._resolved = context.framebuffer(self.texture, depth)

    def clear(self, box=None):
        """Starts a new picture; `box` (left, top, width, height) confines it to that part."""
        self._box = self._target.scissor = box or (0, 0, *self._pixels)
        self._target.use()
        self._target.clear(viewport=box)

    def draw(self, meshes, camera, uniforms, options=None, on_top=False):
        lens = {
            "camera_from_world": camera.camera_from_world.T,  # OpenGL stores columns first
            "centre": camera.centre,
            "spin": camera.spin,
            "drift": camera.drift,
            "focal": 2 * camera.focal_px / self._size,
            "principal": 2 * camera.principal_px / self._size - 1,
            "k1": camera.k1,
            "size": self._size,
        }
        programs = [_program("scene", *(mesh.options if options is None else options)) for mesh in meshes]
        for program in set(programs):
            _set(program, {"mirror": 1, "readout": (0, 0), "reflection": 1} | lens | uniforms)
        is_reflected = uniforms.get("mirror", 1) * np.linalg.det(camera.camera_from_world) < 0
        _context().front_face = "ccw" if is_reflected else "cw"
        depth_test = moderngl.NOTHING if on_top else moderngl.DEPTH_TEST
        for mesh, program in zip(meshes, programs, strict=True):
            _context().enable_only(depth_test | (moderngl.CULL_FACE if isinstance(mesh, Person) else 0))
            mesh.draw(program)

    def read(self):
        """RGBA, with the colours already multiplied by coverage."""
        if self._resolved is not self._target:
            _context().copy_framebuffer(self._resolved, self._target)
        return _read(self._resolved, self._box)
