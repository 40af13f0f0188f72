"""Masks judged: frames to draw the truth on, maskers against that truth, and one masker against another."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QLayout

from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui.research.job import Job
from body2vec_desktop.gui.research.mask_inputs import FootageList, MaskerChoice, count_field, truth_field
from body2vec_desktop.gui.research.mask_results import error_pictures, mask_results
from body2vec_desktop.gui.research.tool import Tool, Work, folder_button, result_heading
from body2vec_desktop.gui.widgets.basics import STRETCH, button, column, label
from body2vec_desktop.gui.widgets.path_field import PathField
from body2vec_desktop.pipeline.mask_maker import Kind
from body2vec_desktop.study.masks.comparing import USUAL_FRAME_COUNT, Comparison, compare_maskers
from body2vec_desktop.study.masks.footage import Input
from body2vec_desktop.study.masks.result_files import save_comparison, save_frames, save_scores
from body2vec_desktop.study.masks.scoring import Scores, score_masks
from body2vec_desktop.study.masks.tables import comparison_tables, score_table


class Frames(Tool[list[Path]]):
    saves_itself = True

    def build(self) -> None:
        self._videos, self._count = FootageList(with_photos=False), count_field(tr("Frames from each"), 20)
        hint = tr("The frames show the patient, so keep them as safe as the video.")
        self._out = PathField(tr("Folder for the frames"), hint, folder=True, exists=False)
        self.lay_out(
            tr("Frames to draw on"),
            tr("Saves frames, evenly spread, on which to draw the true masks that judging and training need."),
            [self._videos, self._count, self._out],
            tr("Save the frames"),
            tr("Add the videos, and choose a folder for their frames."),
        )

    def prepare(self) -> Work[list[Path]]:
        videos, folder, count = self._videos.paths, self._out.path, self._count.value
        return lambda job: save_frames(videos, folder, count, job.follow, job.cancel)

    def present(self, result: list[Path]) -> QLayout:
        steps = (
            tr("1. Open the frames in VGG Image Annotator, or in any program that paints."),
            tr("2. Draw round the whole person. A painted mask is white on black, and has its frame's name and size."),
            tr("3. Give the saved project, or the folder of painted masks, as the true masks."),
        )
        heading = result_heading(tr("Frames saved: {count}", count=len(result)), folder_button(result[0].parent))
        return column(heading, *(label(step, wrap=True) for step in steps), STRETCH, margin=14)


class Judge(Tool[Scores]):
    def build(self) -> None:
        self._footage, self._truth = FootageList(), truth_field()
        self._maskers = MaskerChoice(tr("Masker"), Kind.BREMNET), MaskerChoice(tr("Beside it, optional"), None)
        self.lay_out(
            tr("Judge masks"),
            tr("Scores maskers on every frame that has a true mask, as in the paper's Table 1."),
            [self._footage, self._truth, *self._maskers],
            tr("Judge"),
            tr("The scores, and a picture of each frame's errors, will be shown here."),
        )

    def prepare(self) -> Work[Scores]:
        inputs = [Input(path, self._truth.value) for path in self._footage.paths]
        maskers = [each.masker for each in self._maskers if each.masker]
        return lambda job: score_masks(inputs, maskers, job.follow, job.cancel)

    def present(self, result: Scores) -> QLayout:
        save = button(tr("Save the result…"), partial(self.save_folder, "masks", partial(save_scores, result)))
        return mask_results([score_table(result)], error_pictures(result), save)


class TwoMaskers(Tool[Comparison]):
    def build(self) -> None:
        self._footage, self._truth = FootageList(), truth_field()
        self._maskers = MaskerChoice(tr("Masker"), Kind.BREMNET), MaskerChoice(tr("Against"), Kind.LIGHT)
        self._count = count_field(tr("Frames from each"), USUAL_FRAME_COUNT)
        self.lay_out(
            tr("Compare two maskers"),
            tr("Finds where they differ most, as in the paper's Tables 2 and 3. True masks are optional."),
            [self._footage, *self._maskers, self._count, self._truth],
            tr("Compare"),
            tr("The tables, and a picture of the frame where they differ most, will be shown here."),
        )

    def prepare(self) -> Work[Comparison]:
        inputs, count = [Input(path, self._truth.value) for path in self._footage.paths], self._count.value
        first, second = (each.masker for each in self._maskers if each.masker)

        def work(job: Job) -> Comparison:
            return compare_maskers(inputs, first, second, count, job.follow, job.cancel)

        return work

    def present(self, result: Comparison) -> QLayout:
        unlike = [
            (tr("Input {input}, where they differ most", input=number), video.picture)
            for number, video in enumerate(result.videos, 1)
        ]
        save = button(tr("Save the result…"), partial(self.save_folder, "maskers", partial(save_comparison, result)))
        return mask_results(comparison_tables(result), unlike + error_pictures(result.against_truth), save)
