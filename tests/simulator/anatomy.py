"""The Anny model, shaped to a subject. Metres, Z up, facing -Y, the subject's left toward +X."""

from dataclasses import dataclass
from functools import cache

import anny
import numpy as np
import torch
import trimesh
from scipy.sparse import csgraph

ARM_BONES = ("upperarm", "lowerarm", "wrist", "finger", "metacarpal")
LEG_BONES = ("upperleg", "lowerleg", "foot", "toe")
# MakeHuman's vertex numbers for the navel's pit and the skin just above and below it.
_NAVEL_VERTICES = (4121, 4111, 4115)
_FREE_CHANGES = (
    "buttocks-volume-incr",
    "hip-scale-horiz-incr",
    "hip-scale-depth-incr",
    "torso-scale-horiz-incr",
    "torso-scale-depth-incr",
    "torso-vshape-incr",
    "measure-waist-circ-incr",
    "measure-hips-circ-incr",
    "measure-thigh-circ-incr",
    "measure-calf-circ-incr",
    "measure-neck-circ-incr",
    "measure-upperarm-circ-incr",
    "measure-upperleg-height-incr",
    "stomach-navel-up",
)


@dataclass(frozen=True)
class Shape:
    vertices: np.ndarray
    joints: np.ndarray


class Anatomy:
    """What all bodies share: faces, skeleton, skin weights and landmark vertices."""

    def __init__(self):
        torch.set_num_threads(1)
        model = self._model = anny.Anny(
            local_changes="default", phenotypes="all", extrapolate_phenotypes=True, skinning_method="lbs"
        )
        self.faces = model.faces.numpy()
        self.bones, self.parents = list(model.bone_labels), list(model.bone_parents)
        self.weights = model.dense_vertex_bone_weights.numpy().astype(np.float32)
        self.uv, self.uv_faces = model.texture_coordinates.numpy(), model.face_texture_coordinate_indices.numpy()
        base_numbers = model.base_mesh_vertex_indices.tolist()
        self.navel, self.above_navel, self.below_navel = (base_numbers.index(n) for n in _NAVEL_VERTICES)

        neutral = {"gender": 0.5, "age": 0.8, "height": 0.45}
        plain = self._shape(neutral, {}).vertices
        pointed = self._shape(neutral, {"breast-point-incr": 1.0}).vertices
        self.bust_point = int(np.argmax(plain[:, 1] - pointed[:, 1]))
        # An average body of height 1, on which clothes, hair and features are laid out.
        self.template = (plain - [0, 0, plain[:, 2].min()]) / np.ptp(plain[:, 2])
        mesh = trimesh.Trimesh(plain, self.faces, process=False)
        self._neighbour_mean = trimesh.smoothing.laplacian_calculation(mesh).tocsr()
        pieces = csgraph.connected_components(self._neighbour_mean)[1]
        self.is_skin = pieces == pieces[self.navel]  # not the eyes or the tongue
        self.skin_faces = self.faces[self.is_skin[self.faces[:, 0]]]

    def share(self, prefixes, side=""):
        """How much each vertex belongs to the bones so named, from 0 to 1."""
        return self.weights[:, [b.startswith(prefixes) and b.endswith(side) for b in self.bones]].sum(axis=1)

    def shape(self, subject, fatness):
        """The subject's build at one fatness, where 0 to 1 is Anny's own range of weight."""
        rng = np.random.default_rng([subject.seed, 2])
        female = subject.sex == "female"
        phenotype = {
            "gender": float(female),
            "age": np.interp(subject.age, [18, 25, 90], [0.64, 0.67, 1.0]),
            "muscle": rng.uniform(0.25, 0.45 if subject.bmi < 20 or subject.bmi > 35 else 0.65),
            "height": np.interp(subject.stature_cm + 13 * female, [155, 200], [0.35, 0.62]),
            "proportions": rng.uniform(0.2, 0.8),
            "cupsize": rng.uniform(0.35, 0.75) if female else 0.5,
            "firmness": rng.uniform(0.5, 0.8),
            "weight": min(fatness, 1.0),
        } | dict(zip(("african", "asian", "caucasian"), rng.dirichlet([1, 1, 1]), strict=True))
        changes = {name: rng.normal(0, 0.2) for name in _FREE_CHANGES}
        changes["stomach-pregnant-incr"] = rng.uniform(0, np.interp(subject.bmi, [20, 35], [0.05, 0.45]))
        changes["buttocks-volume-incr"] += np.interp(subject.bmi, [26, 55], [-0.1, 0.9])
        changes["hip-scale-horiz-incr"] -= 0.3
        changes["measure-upperleg-height-incr"] -= 0.25
        changes["stomach-navel-out"] = rng.uniform(-0.8, 0.1)
        shape = self._shape(phenotype, changes)
        if fatness <= 1:
            return shape
        # Anny's weight turns lumpy beyond its range, so the extra fat is mixed with an even layer and smoothed.
        beyond = self._shape(phenotype | {"weight": fatness}, changes)
        thickness = np.interp(self.template[:, 2], [0.05, 0.3, 0.5, 0.7, 0.86, 0.9], [0, 0.01, 0.015, 0.02, 0.007, 0])
        thickness *= (1 - 0.6 * self.share(ARM_BONES)) * np.interp(np.abs(self.template[:, 0]), [0.2, 0.27], [1, 0])
        layer = self.normals(shape.vertices) * thickness[:, None] * (fatness - 1)
        # Left alone, it would also put the rearmost point on the small of the back.
        seat = np.interp(self.template[:, 2], [0.44, 0.5, 0.53, 0.58, 0.68], [0, 0.012, 0.005, -0.005, 0])
        layer[:, 1] += seat * (self.template[:, 1] > 0) * (fatness - 1)
        fat = 0.6 * (beyond.vertices - shape.vertices) + layer
        for _ in range(12):
            fat = self._neighbour_mean @ fat
        return Shape(shape.vertices + fat, 0.4 * shape.joints + 0.6 * beyond.joints)

    def _shape(self, phenotype, changes):
        with torch.no_grad():
            out = self._model(
                phenotype_kwargs={key: float(value) for key, value in phenotype.items()},
                local_changes_kwargs={key: float(value) for key, value in changes.items()},
            )
        return Shape(out["rest_vertices"][0].numpy(), out["rest_bone_heads"][0].numpy())

    def bend(self, shape, turns):
        """Linear blend skinning. `turns` maps bones to rotations about their heads, in the shape's own axes.

        Returns the bent shape and each vertex's rotation.
        """
        moves = np.tile(np.eye(4), (len(self.bones), 1, 1))
        for i, (bone, parent) in enumerate(zip(self.bones, self.parents, strict=True)):
            if bone in turns:
                moves[i, :3, :3] = turns[bone].as_matrix()
                moves[i, :3, 3] = shape.joints[i] - moves[i, :3, :3] @ shape.joints[i]
            if parent >= 0:
                moves[i] = moves[parent] @ moves[i]
        blended = (self.weights @ moves[:, :3].reshape(-1, 12).astype(np.float32)).reshape(-1, 3, 4)
        vertices = np.einsum("vij,vj->vi", blended[:, :, :3], shape.vertices) + blended[:, :, 3]
        joints = np.einsum("bij,bj->bi", moves[:, :3, :3], shape.joints) + moves[:, :3, 3]
        return Shape(vertices, joints), blended[:, :, :3]

    def joint(self, shape, bone):
        return shape.joints[self.bones.index(bone)]

    def normals(self, vertices):
        return np.array(trimesh.Trimesh(vertices, self.faces, process=False).vertex_normals)


@cache
def anatomy():
    return Anatomy()
