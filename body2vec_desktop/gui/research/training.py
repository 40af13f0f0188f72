"""Training BRemNet's pixel classifier, and choosing the weights that measure."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from body2vec_desktop.bremnet.trained_weights import (
    SUFFIX,
    TrainedWeights,
    choose_weights,
    read_trained_weights,
    weights_in_use,
)
from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui import dialogs, wording
from body2vec_desktop.gui.models.session import Session
from body2vec_desktop.gui.research.mask_inputs import FootageList, count_field, truth_field
from body2vec_desktop.gui.research.mask_results import error_pictures, mask_results
from body2vec_desktop.gui.research.tool import Tool, Work
from body2vec_desktop.gui.widgets.basics import STRETCH, button, column, label, panel, row
from body2vec_desktop.gui.widgets.path_field import PathField
from body2vec_desktop.pipeline import standby
from body2vec_desktop.study.masks.footage import Input
from body2vec_desktop.study.masks.result_files import save_scores
from body2vec_desktop.study.masks.tables import describe_weights, training_table
from body2vec_desktop.study.masks.training import LEAST_STEPS, USUAL_STEPS, Training, train_classifier


class Train(Tool[Training]):
    saves_itself = True

    def build(self) -> None:
        self._footage, self._truth = FootageList(), truth_field()
        self._steps = count_field(tr("Steps of training"), USUAL_STEPS, LEAST_STEPS)
        self.lay_out(
            tr("Train BRemNet"),
            tr("Fine-tunes its pixel classifier on true masks, and scores it on frames held out. It takes minutes."),
            [self._footage, self._truth, self._steps],
            tr("Train…"),
            tr("The held-out scores will be shown here. Nothing measures with new weights until you choose them."),
        )

    def prepare(self) -> Work[Training] | None:
        inputs, steps = [Input(path, self._truth.value) for path in self._footage.paths], self._steps.value
        if file := dialogs.ask_where_to_save(self, tr("Save the weights"), "research", f"bremnet{SUFFIX}", SUFFIX):
            return lambda job: train_classifier(inputs, file, steps, job.follow, job.cancel)
        return None

    def present(self, result: Training) -> QLayout:
        self.status.setText(tr("Saved: {path}", path=result.file))
        save = partial(self.save_folder, "training", partial(save_scores, result.held_out))
        controls = button(tr("Save the result…"), save), button(tr("Use these weights…"), partial(self._use, result))
        return mask_results([training_table(result)], error_pictures(result.held_out), *controls)

    def _use(self, training: Training) -> None:
        if _agrees_to(training.weights, self):
            said = tr("Every video is now measured with these weights.")
            _submit(self, partial(_put_to_use, training.file), lambda _: self.status.setText(said))


class Weights(Tool[None]):
    """Choosing takes no time, so this runs no job."""

    def build(self) -> None:
        self._file = PathField(tr("Trained weights"), tr("A file that training saved."), suffixes=(SUFFIX,))
        self.lay_out(
            tr("BRemNet's weights"),
            tr("They draw the outlines from which every girth of a video is measured. Saved scans do not change."),
            [self._file],
            tr("Use these weights…"),
            "",
        )
        self._in_use = label(wrap=True)
        self._stock = button(tr("Go back to the stock weights"), partial(self._choose, None))
        standing = column(
            label(tr("In use"), "heading"), self._in_use, 4, row(self._stock, STRETCH), STRETCH, margin=18
        )
        self.display(panel(standing))

    def offer(self, session: Session | None) -> None:
        self.commands.writing.submit(weights_in_use, self._show, self._show_damaged, while_alive=self)

    def start(self) -> None:
        def ask(weights: TrainedWeights) -> None:
            if _agrees_to(weights, self):
                self._choose(file)

        if self._file.check():
            file = self._file.path
            _submit(self, lambda: read_trained_weights(file)[1], ask)

    def _choose(self, file: Path | None) -> None:
        _submit(self, partial(_put_to_use, file), self._show)

    def _show(self, weights: TrainedWeights | None) -> None:
        self._in_use.setText(describe_weights(weights))
        self._stock.setEnabled(weights is not None)

    def _show_damaged(self, error: Exception) -> None:
        self._in_use.setText(wording.reason(error))
        self._stock.setEnabled(True)


def _put_to_use(file: Path | None) -> TrainedWeights | None:
    weights = choose_weights(file)
    standby.dismiss()  # It has loaded the weights that were in use before.
    return weights


def _submit[Result](tool: Tool[Any], work: Callable[[], Result], on_result: Callable[[Result], object]) -> None:
    def refused(error: Exception) -> None:
        tool.notice.tell(tr("The weights were not changed."), wording.reason(error))

    tool.notice.hide()
    tool.commands.writing.submit(work, on_result, refused, while_alive=tool)


def _agrees_to(weights: TrainedWeights, parent: QWidget) -> bool:
    effect = tr("Every girth from a video will depend on them, the clinic's too. Check them against tape first.")
    question, consequence = tr("Measure with these weights from now on?"), f"{describe_weights(weights)}\n\n{effect}"
    return dialogs.confirm(parent, question, consequence, tr("Use them"), tr("Keep the present ones"))
