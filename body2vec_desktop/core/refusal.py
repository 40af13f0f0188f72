"""Why no number can be given, and what the user can do about it."""

from enum import Enum


class Cause(Enum):
    """Each value is (what happened, what to do); `{names}` are filled from the refusal's details."""

    NO_FILE = ("The file is not there.", "Check its name, and that the phone or stick is still plugged in.")
    UNREADABLE = ("The file cannot be read ({reason}).", "Copy it to this computer and open the copy.")
    NOT_A_VIDEO = ("This file is not a video that body2vec can play.", "Choose the original video from the phone.")
    CUT_FILE = ("The video file is cut short or damaged.", "Copy it from the phone again, by cable.")
    TOO_LONG = (
        "The video is longer than body2vec reads ({minutes} minutes or {frames:,} frames).",
        "Trim it on the phone to the one walk round the patient.",
    )
    TOO_LARGE = ("The picture is larger than body2vec reads ({limit}).", "Film again at 1080p or 4K.")
    NO_PHOTOS = ("This folder holds no JPEG, HEIC or PNG photos.", "Choose a video, or the folder with the photos.")
    TOO_MANY_PHOTOS = ("This folder holds more than {limit:,} photos.", "Put one walk's photos in their own folder.")
    BAD_PHOTO = ("The photo {name} is damaged, or is not a photo.", "Copy it from the phone again, or remove it.")
    TOO_SHORT = (
        "The video is too short to hold a walk round the patient.",
        "Film again, taking 20 to 40 seconds for the full circle.",
    )
    NOT_A_SCAN = ("This file is not a saved scan, or it is damaged.", "Measure the video again.")
    NEWER_FORMAT = ("This was saved by a newer body2vec.", "Update body2vec to open it; nothing has been changed.")
    NO_MODELS = (
        "The files that find a person in a picture are missing or damaged ({reason}).",
        "Connect to the internet once so that they can download, or choose the folder that holds them.",
    )
    NO_PERSON = (
        "No standing person was found in the video.",
        "Film again with the whole patient in the picture, from head to feet.",
    )
    CUT_OFF = (
        "The patient's head or feet are out of the picture for much of the walk.",
        "Film again from further away, or with the wide lens, with the phone upright.",
    )
    PHONE_STILL = (
        "The phone stayed in one place; a patient who turns in front of it cannot be measured.",
        "Film again, walking a full circle round the patient while they stand still.",
    )
    PATH_LOST = (
        "The phone's path round the patient could not be followed.",
        "Film again more slowly, in good light. In a bare room, put a few patterned things on the floor.",
    )
    PART_CIRCLE = (
        "The walk covers only about {degrees} degrees of the circle round the patient.",
        "Film again, walking all the way round and a step past where you began.",
    )
    ZOOMED = ("The zoom changed during the video.", "Film again without touching the zoom.")
    MOVED = (
        "The patient turned, stepped or bent during the video.",
        "Film again, asking them to stand still and look straight ahead until you have finished.",
    )
    UNCLEAR_OUTLINE = (
        "The patient's outline is too unclear to measure.",
        "Film again more slowly, in good light, with nobody and nothing close to the patient.",
    )
    ARMS_TOUCH = (
        "An arm or hand touches the body where the waist or hip is measured.",
        "Film again with the arms held out, the hands about 30 cm from the hips.",
    )


class Refusal(Exception):
    def __init__(self, cause: Cause, details: dict[str, object] | None = None) -> None:
        super().__init__(cause, details)
        self.cause = cause
        self.details = details or {}

    @property
    def problem(self) -> str:
        return self.cause.value[0].format(**self.details)

    @property
    def advice(self) -> str:
        return self.cause.value[1].format(**self.details)

    def __str__(self) -> str:
        return f"{self.problem} {self.advice}"


class InvalidValue(ValueError):
    """A typed value that cannot be right; the message says what would be."""
