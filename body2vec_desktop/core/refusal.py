"""Why no number can be given, and what the user can do about it."""

from enum import Enum

from body2vec_desktop.core.translation import QT_TR_NOOP, tr


class Cause(Enum):
    """Each value is (what happened, what to do); `{names}` are filled from the refusal's details."""

    NO_FILE = (
        QT_TR_NOOP("The file is not there."),
        QT_TR_NOOP("Check its name, and that the phone or stick is still plugged in."),
    )
    UNREADABLE = (
        QT_TR_NOOP("The file cannot be read ({reason})."),
        QT_TR_NOOP("Copy it to this computer and open the copy."),
    )
    NOT_A_VIDEO = (
        QT_TR_NOOP("This file is not a video that body2vec can play."),
        QT_TR_NOOP("Choose the original video from the phone."),
    )
    CUT_FILE = (
        QT_TR_NOOP("The video file is cut short or damaged."),
        QT_TR_NOOP("Copy it from the phone again, by cable."),
    )
    TOO_LONG = (
        QT_TR_NOOP("The video is longer than body2vec reads ({minutes} minutes or {frames:,} frames)."),
        QT_TR_NOOP("Trim it on the phone to the one walk round the patient."),
    )
    TOO_LARGE = (
        QT_TR_NOOP("The picture is larger than body2vec reads ({limit})."),
        QT_TR_NOOP("Film again at 1080p or 4K."),
    )
    NO_PHOTOS = (
        QT_TR_NOOP("This folder holds no JPEG, HEIC or PNG photos."),
        QT_TR_NOOP("Choose a video, or the folder with the photos."),
    )
    TOO_MANY_PHOTOS = (
        QT_TR_NOOP("This folder holds more than {limit:,} photos."),
        QT_TR_NOOP("Put one walk's photos in their own folder."),
    )
    BAD_PHOTO = (
        QT_TR_NOOP("The photo {name} is damaged, or is not a photo."),
        QT_TR_NOOP("Copy it from the phone again, or remove it."),
    )
    TOO_SHORT = (
        QT_TR_NOOP("The video is too short to hold a walk round the patient."),
        QT_TR_NOOP("Film again, taking 20 to 40 seconds for the full circle."),
    )
    NOT_A_SCAN = (
        QT_TR_NOOP("This file is not a saved scan, or it is damaged."),
        QT_TR_NOOP("Measure the video again."),
    )
    NEWER_FORMAT = (
        QT_TR_NOOP("This was saved by a newer body2vec."),
        QT_TR_NOOP("Update body2vec to open it; nothing has been changed."),
    )
    NO_MODELS = (
        QT_TR_NOOP("The files that find a person in a picture are missing or damaged ({reason})."),
        QT_TR_NOOP("Connect to the internet once so that they can download, or choose the folder that holds them."),
    )
    MIXED_SIZES = (
        QT_TR_NOOP("The pictures are not all of one size and shape."),
        QT_TR_NOOP("Take them all with one lens, holding the phone the same way up."),
    )
    OTHER_VIDEO = (
        QT_TR_NOOP("This is not the video that the scan was made from."),
        QT_TR_NOOP("Point body2vec at the original video."),
    )
    NO_PERSON = (
        QT_TR_NOOP("No standing person was found in the video."),
        QT_TR_NOOP("Film again with the whole patient in the picture, from head to feet."),
    )
    CUT_OFF = (
        QT_TR_NOOP("The patient's head or feet are out of the picture for much of the walk."),
        QT_TR_NOOP("Film again from further away, or with the wide lens, with the phone upright."),
    )
    PHONE_STILL = (
        QT_TR_NOOP("The phone stayed in one place; a patient who turns in front of it cannot be measured."),
        QT_TR_NOOP("Film again, walking a full circle round the patient while they stand still."),
    )
    PATH_LOST = (
        QT_TR_NOOP("The phone's path round the patient could not be followed."),
        QT_TR_NOOP("Film again more slowly, in good light. In a bare room, put a few patterned things on the floor."),
    )
    PART_CIRCLE = (
        QT_TR_NOOP("The walk covers only about {degrees} degrees of the circle round the patient."),
        QT_TR_NOOP("Film again, walking all the way round and a step past where you began."),
    )
    ZOOMED = (QT_TR_NOOP("The zoom changed during the video."), QT_TR_NOOP("Film again without touching the zoom."))
    MOVED = (
        QT_TR_NOOP("The patient turned, stepped or bent during the video."),
        QT_TR_NOOP("Film again, asking them to stand still and look straight ahead until you have finished."),
    )
    UNCLEAR_OUTLINE = (
        QT_TR_NOOP("The patient's outline is too unclear to measure."),
        QT_TR_NOOP("Film again more slowly, in good light, with nobody and nothing close to the patient."),
    )
    NOT_THE_CROWN = (
        QT_TR_NOOP("That point is not at the top of the head."),
        QT_TR_NOOP("Click where the top of the skull is, under the hair."),
    )
    SHEET_DISAGREES = (
        QT_TR_NOOP("By the marker sheet the patient is about {filmed} cm tall, but {typed} cm was entered."),
        QT_TR_NOOP("Check the height, that the hair lies flat, and that the line on the sheet is 10 cm long."),
    )
    ARMS_TOUCH = (
        QT_TR_NOOP("An arm or hand touches the body where the waist or hip is measured."),
        QT_TR_NOOP("Film again with the arms held out, the hands about 30 cm from the hips."),
    )
    FRAGMENTS = (
        QT_TR_NOOP("The paper's recipe could not join the frames into one cloud of the whole patient."),
        QT_TR_NOOP("Use the default method, or film again in good light with the patient in patterned, tight clothes."),
    )
    EMPTY_SLICES = (
        QT_TR_NOOP("The paper's recipe left too few points round the waist and the hip to fit an ellipse."),
        QT_TR_NOOP("Use the default method, or film again in good light with the patient in patterned, tight clothes."),
    )
    NOT_A_SHAPE = (
        QT_TR_NOOP("This file is not a mesh or point cloud that body2vec can read, or it is damaged."),
        QT_TR_NOOP("Export it from the scanner again as one uncompressed PLY, OBJ, STL or GLB file."),
    )
    SHAPE_TOO_LARGE = (
        QT_TR_NOOP("The file is larger than body2vec reads ({megabytes} MB, or {count:,} triangles or points)."),
        QT_TR_NOOP("Export it from the scanner again with less detail."),
    )
    NOT_A_BODY = (
        QT_TR_NOOP("No whole standing person, from head to feet, was found in the scanner file."),
        QT_TR_NOOP("Crop away walls and furniture in the scanner's program, or scan the whole patient again."),
    )
    POOR_SURFACE = (
        QT_TR_NOOP("The scanner file has too many gaps or too much noise at the waist or hip."),
        QT_TR_NOOP("Scan again, going all the way round while the patient stands still."),
    )
    FILE_DISAGREES = (
        QT_TR_NOOP(
            "By the scanner file's own unit the patient is about {scanned} cm tall, but {typed} cm was entered."
        ),
        QT_TR_NOOP("Check the height. If it is right, measure the file again with it."),
    )
    SCANNED_ARMS_TOUCH = (
        QT_TR_NOOP("An arm or hand touches the body where the waist or hip is measured."),
        QT_TR_NOOP("Scan again with the arms held out, the hands about 30 cm from the hips."),
    )


class Refusal(Exception):
    def __init__(self, cause: Cause, details: dict[str, object] | None = None) -> None:
        super().__init__(cause, details)
        self.cause = cause
        self.details = details or {}

    @property
    def problem(self) -> str:
        return tr(self.cause.value[0], **self.details)

    @property
    def advice(self) -> str:
        return tr(self.cause.value[1], **self.details)

    def __str__(self) -> str:
        return f"{self.problem} {self.advice}"


class InvalidValue(ValueError):
    """A typed value that cannot be right; the message says what would be."""
