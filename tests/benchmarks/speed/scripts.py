"""What is done in the window, and timed. Each script runs in the window's process and yields its rows."""

import random
import shutil
import time
from functools import partial

import psutil
from PySide6.QtCore import QLineF, QPoint
from PySide6.QtTest import QTest

from body2vec_desktop.core.sites import Site
from body2vec_desktop.gui.models.session import Step
from body2vec_desktop.gui.opengl import has_opengl
from tests.benchmarks.speed.table import Row, median_row
from tests.gui.driver import LEFT

_CHOOSING_S, _REGRETTING_S, _INSPECTING_S, _LOOKING_S = 3, 4, 8, 0.2
"""The user's own pauses, in which the window may work ahead."""
_SCAN_LIMIT_S = 600
_STEPS, _JUMPS, _DRAG_PX = 15, 7, range(4, 24)


def job(user, scratch, video, height_cm):
    video = shutil.copy(video, scratch)  # The sample itself would not be filed in the library.
    user.pause(_CHOOSING_S)
    seconds = user.seconds(partial(user.drop, video), lambda: user.session and user.page.thumbnail.image)
    yield Row("First frame after opening a video", seconds, "s", 0.5, f"{_CHOOSING_S} s after the window opened")
    user.fill_in(height=f"{height_cm:g}")
    yield Row("Loading the models in the background", _seconds_until_workers_rest(user), "s")
    yield from _whole_scan(user)

    user.open_video(video)
    user.fill_in("P-002", f"{height_cm:g}")
    yield _cancel(user)


def review(user, _scratch, saved_scan):
    user.open_scan(saved_scan)
    user.wait_for(lambda: _inspecting(user) and user.page.video.frame.image)
    opened_at = time.perf_counter()
    user.pause(1)
    page = user.page
    for where, canvas in (("curve", page.profile), ("video", page.video.frame), ("body", page.body.view.levels)):
        yield median_row(f"Dragging a level on the {where}", _drag(user, canvas), "ms", 30)
    user.pause(max(0, opened_at + _INSPECTING_S - time.perf_counter()))
    yield from _browse(user)
    yield _leave_frame_out(user)
    yield _new_height(user)
    yield _report(user)


def _inspecting(user):
    session = user.session
    return session.ready and session.step is Step.INSPECT and (user.page.body.view.scene or not has_opengl())


def _seconds_until_workers_rest(user):
    def spent_s():
        return sum(each.cpu_times().user for each in psutil.Process().children(recursive=True))

    start, before_s = time.perf_counter(), -1
    while (now_s := spent_s()) > before_s + 0.05:
        before_s = now_s
        user.pause(1)
    return time.perf_counter() - start - 1


def _whole_scan(user):
    session, outlined_at, progressed_at = user.session, [], []
    session.footage.outlined.connect(lambda: session.footage.measuring and outlined_at.append(time.perf_counter()))
    session.progressed.connect(lambda: progressed_at.append(time.perf_counter()))
    with user.heartbeat() as gaps:
        start = time.perf_counter()
        user.click("Measure", user.footer)
        user.wait_for(lambda: _inspecting(user), _SCAN_LIMIT_S, every_ms=50)
        seconds = time.perf_counter() - start
        user.pause(1)
    yield Row("First mask", outlined_at[0] - start, "s", 3, "from pressing Measure, once they have loaded")
    yield Row("From Measure to the girths on screen", seconds, "s")
    for what, chosen in (
        ("during the job", [(gap, at) for gap, at in gaps if at + gap < progressed_at[-1]]),
        ("as the result is shown", [(gap, at) for gap, at in gaps if at + gap >= progressed_at[-1]]),
    ):
        gap, at = max(chosen)
        yield Row(f"Longest stall {what}", 1000 * gap, "ms", 100, f"{at - start:.1f} s after pressing Measure")


def _cancel(user):
    with user.answering("File it here too"):
        user.click("Measure", user.footer)
    user.pause(_REGRETTING_S)
    assert user.session.running
    # The scan's worker alone has one of its own.
    workers = [each for job in psutil.Process().children() if job.children() for each in (job, *job.children())]
    assert workers
    seconds = user.seconds(
        partial(user.click, "Cancel"), lambda: user.session.step is Step.LOAD and not any(map(_alive, workers))
    )
    return Row("Cancel", seconds, "s", 2, "until every worker has ended")


def _alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def _drag(user, canvas):
    """The time for each move of the mouse to be measured and painted in every pane."""
    canvas.grab()
    lines = [shape for site, shape in canvas.handles if site is Site.WAIST_NAVEL and isinstance(shape, QLineF)]
    start, times_s = max((line.center() for line in lines), key=lambda point: point.y()).toPoint(), []
    QTest.mousePress(canvas, LEFT, pos=start)
    for down in _DRAG_PX:
        move = partial(QTest.mouseMove, canvas, start + QPoint(0, down))
        times_s.append(user.seconds(move, lambda before=user.review.scan: user.review.scan is not before))
        user.pause(0.01)
    QTest.mouseRelease(canvas, LEFT, pos=start + QPoint(0, down))
    user.click("Reset")
    user.settle()
    return times_s


def _browse(user):
    user.press("Ctrl+2")
    user.wait_for(lambda: user.page.view.silhouette)
    view, timeline = user.page.view, user.page.timeline

    def show(frame):
        user.pause(_LOOKING_S)
        return user.seconds(
            partial(timeline.setValue, frame), lambda: view.silhouette and view.silhouette.frame == frame
        )

    unmarked = [frame for frame in range(timeline.maximum()) if frame not in timeline.marks]
    first = next(frame for frame in unmarked if frame > timeline.value())
    note = f"{_INSPECTING_S} s after opening the scan; includes whatever loading is left"
    yield Row("First mask between the measuring frames", show(first), "s", 3, note)
    yield median_row("Next frame with its mask", [show(first + 1 + step) for step in range(_STEPS)], "ms", 100)
    far = random.Random(0).sample([frame for frame in unmarked if frame > first + _STEPS], _JUMPS)
    yield median_row("A jump, with its mask", [show(frame) for frame in far], "ms", 400)


def _leave_frame_out(user):
    views = user.review.scan.views
    frame = views[len(views) // 2].frame
    user.page.timeline.setValue(frame)
    user.wait_for(lambda: user.page.picture.index == frame)
    user.click("Leave this frame out")
    seconds = user.seconds(partial(user.click, "Apply the corrections", user.footer), lambda: not user.session.running)
    assert user.review.scan.corrections.left_out_frames == (frame,)
    return Row("One frame left out", seconds, "s", 3)


def _new_height(user):
    user.press("Ctrl+1")
    height_cm = round(user.review.scan.subject.height_cm) + 2
    user.fill_in(height=str(height_cm))
    seconds = user.seconds(partial(user.click, "Continue", user.footer), lambda: _inspecting(user))
    assert user.review.scan.subject.height_cm == height_cm
    user.settle()
    return Row("A new height", seconds, "s", 3)


def _report(user):
    seconds = user.seconds(
        partial(user.click, "Continue to the report", user.footer), lambda: user.page.view.preview.isVisible()
    )
    return Row("The PDF on screen", seconds, "s", 2)
