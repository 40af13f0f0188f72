"""Views in the frames between the measuring ones. They have no outline, only the rims that are traced in them.

An arm hides the chest from all but a few degrees of the walk, so the fits need more views than the networks have time
for.
"""

from collections.abc import Collection, Iterable, Iterator
from itertools import pairwise

from body2vec_desktop.core.silhouette import Silhouette
from body2vec_desktop.core.view import View
from body2vec_desktop.reconstruction.stance import Stance
from body2vec_desktop.reconstruction.walk import degrees_apart

_WIDEST_STEP_DEGREES = 30


def views_between(stance: Stance, outlined: Collection[int], traced: Iterable[Silhouette]) -> Iterator[View]:
    """With a sway between their neighbours'. `outlined` is every frame that has an outline, measuring or not."""
    by_frame, cameras = {each.frame: each for each in traced}, stance.walk.cameras
    for before, after in _neighbours(stance, outlined):
        for frame in sorted(frame for frame in cameras if before.frame < frame < after.frame):
            untraced = Silhouette(frame, before.silhouette.width, before.silhouette.height, ())
            share = (frame - before.frame) / (after.frame - before.frame)
            sway_m = before.sway_m + share * (after.sway_m - before.sway_m)
            yield View(cameras[frame], by_frame.get(frame, untraced), sway_m, before.legs_hidden or after.legs_hidden)


def _neighbours(stance: Stance, outlined: Collection[int]) -> Iterator[tuple[View, View]]:
    """Beside a view that was left out, the patient may have moved."""
    views = {view.frame: view for view in stance.views}
    for first, second in pairwise(map(views.get, sorted(outlined))):
        if first and second and degrees_apart(first.camera.centre, second.camera.centre) < _WIDEST_STEP_DEGREES:
            yield first, second
