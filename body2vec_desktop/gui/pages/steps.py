"""One scan's tab: its five steps, between a header and a footer."""

import pkgutil
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QStackedWidget

from body2vec_desktop.gui.commands import Commands
from body2vec_desktop.gui.models.session import Session, Step
from body2vec_desktop.gui.pages.page import Page, Screen
from body2vec_desktop.gui.widgets.basics import column
from body2vec_desktop.gui.widgets.footer import Footer
from body2vec_desktop.gui.widgets.header import Header

if TYPE_CHECKING:
    from body2vec_desktop.gui.pages.report import ReportPage
    from body2vec_desktop.gui.widgets.report_view import ReportView

_PAGES = {
    Step.LOAD: "load:LoadPage",
    Step.OUTLINE: "outline:OutlinePage",
    Step.MEASURE: "measure:MeasurePage",
    Step.INSPECT: "inspect:InspectPage",
    Step.REPORT: "report:ReportPage",
}
"""Each is imported and built when it is first shown."""
_SETTLED_MS = 500


def _page_class(step: Step) -> type[Page]:
    return pkgutil.resolve_name(f"body2vec_desktop.gui.pages.{_PAGES[step]}")


class Steps(Screen):
    def __init__(self, session: Session, commands: Commands) -> None:
        super().__init__()
        self.session, self._commands = session, commands
        self.header, self._stack, self.footer = Header(session), QStackedWidget(), Footer(session)
        self._pages: dict[Step, Page] = {}
        self._shown: Page | None = None
        self.setLayout(column(self.header, (self._stack, 1), self.footer, spacing=0))
        session.changed.connect(self._refresh)
        self._refresh()

    @property
    def page(self) -> Page:
        step = self.session.step
        if step not in self._pages:
            page = self._pages[step] = _page_class(step)(self.session, self._commands)
            if step is Step.MEASURE:  # So that the result does not wait for it.
                QTimer.singleShot(_SETTLED_MS, self, lambda: _page_class(Step.INSPECT))
            page.next_step_changed.connect(self._refresh)
            self._stack.addWidget(page)
            self._put_footer_after(page)
        return self._pages[step]

    def report(self) -> ReportView:
        """Goes to that step."""
        self.session.go_to(Step.REPORT)
        return cast("ReportPage", self.page).view

    def take_focus(self) -> None:
        self.page.take_focus()

    def release(self) -> None:
        self.session.changed.disconnect(self._refresh)
        self.session.footage.drop_requests()
        for page in self._pages.values():
            page.release()

    def _refresh(self) -> None:
        page = self.page
        self.footer.offer(page.next_step())
        if page is not self._shown:
            self._shown = page
            self._stack.setCurrentWidget(page)
            if self.isVisible():  # A scan that finishes in another tab must not take the keyboard.
                page.take_focus()

    def _put_footer_after(self, page: Page) -> None:
        """Tab reaches widgets in the order they were made, and a page is made after the footer."""
        last, widget = None, page.nextInFocusChain()
        while widget and widget is not page:
            if page.isAncestorOf(widget) and widget.focusPolicy() != Qt.FocusPolicy.NoFocus and not widget.focusProxy():
                last = widget
            widget = widget.nextInFocusChain()
        if last:
            self.setTabOrder(last, self.footer.forward)
            self.setTabOrder(self.footer.forward, self.footer.back)
