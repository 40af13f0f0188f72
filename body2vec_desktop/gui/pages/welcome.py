"""Where a scan begins: a place to drop videos, and how to film."""

from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui.commands import Commands
from body2vec_desktop.gui.pages.page import Screen
from body2vec_desktop.gui.widgets.basics import STRETCH, Icon, button, centred_page, column, label, panel, row
from body2vec_desktop.gui.widgets.filming_guide import brief_guide


class Welcome(Screen):
    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self._choose = button(tr("Choose a video…"), commands.choose_files, "primary")
        invitation = column(
            row(STRETCH, Icon("video", 44), STRETCH),
            label(tr("Drop the patient's video here, or several at once"), "heading", centred=True),
            6,
            row(STRETCH, self._choose, STRETCH),
            row(STRETCH, button(tr("Try the sample"), commands.open_sample, "quiet"), STRETCH),
            margin=20,
        )
        lead = tr("Walk once round the standing patient, then open the video here. Everything stays on this computer.")
        content = column(
            label(tr("Waist and hip from a phone video"), "title"),
            label(lead, "muted", wrap=True),
            10,
            panel(invitation, "drop"),
            12,
            brief_guide(commands.clinic),
            spacing=4,
        )
        self.setLayout(centred_page(content, 1000))

    def take_focus(self) -> None:
        self._choose.setFocus()
