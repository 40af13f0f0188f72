"""Whether the 3D view can work here. VTK crashes without OpenGL 3.2, so this is asked before it is touched."""

from functools import cache

from PySide6.QtGui import QOffscreenSurface, QOpenGLContext, QSurfaceFormat
from PySide6.QtWidgets import QWidget

_NEEDED = (3, 2)


@cache
def has_opengl() -> bool:
    wanted = QSurfaceFormat()
    wanted.setRenderableType(QSurfaceFormat.RenderableType.OpenGL)
    wanted.setProfile(QSurfaceFormat.OpenGLContextProfile.CoreProfile)
    wanted.setVersion(*_NEEDED)
    context = QOpenGLContext()
    context.setFormat(wanted)
    if not context.create() or context.isOpenGLES() or context.format().version() < _NEEDED:
        return False
    surface = QOffscreenSurface()
    surface.setFormat(context.format())
    surface.create()
    if not context.makeCurrent(surface):
        return False
    context.doneCurrent()
    QSurfaceFormat.setDefaultFormat(wanted)
    return True


def prepare_for_3d(window: QWidget) -> None:
    """Qt closes and reopens a window that gains its first OpenGL widget, so it is given a hidden one at birth."""
    if has_opengl():
        from PySide6.QtOpenGLWidgets import QOpenGLWidget

        QOpenGLWidget(window).hide()
