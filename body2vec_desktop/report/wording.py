"""Plain words for the sites and for what is known of them, in the user's language."""

from body2vec_desktop.core.sites import Caveat, LevelSource, Omission, Site
from body2vec_desktop.core.subject import Sex
from body2vec_desktop.core.translation import QT_TR_NOOP, Words

SITE_NAMES = Words(
    {
        Site.WAIST_NAVEL: QT_TR_NOOP("Waist at the navel"),
        Site.WAIST_MIDPOINT: QT_TR_NOOP("Waist at the midpoint"),
        Site.WAIST_NARROWEST: QT_TR_NOOP("Waist at its narrowest"),
        Site.HIP: QT_TR_NOOP("Hip"),
        Site.CHEST: QT_TR_NOOP("Chest"),
        Site.NECK: QT_TR_NOOP("Neck"),
        Site.THIGH_LEFT: QT_TR_NOOP("Left thigh"),
        Site.THIGH_RIGHT: QT_TR_NOOP("Right thigh"),
        Site.CALF_LEFT: QT_TR_NOOP("Left calf"),
        Site.CALF_RIGHT: QT_TR_NOOP("Right calf"),
        Site.UPPER_ARM_LEFT: QT_TR_NOOP("Left upper arm"),
        Site.UPPER_ARM_RIGHT: QT_TR_NOOP("Right upper arm"),
    }
)

LEVEL_SOURCES = Words(
    {
        LevelSource.SEEN: QT_TR_NOOP("Seen in the video"),
        LevelSource.SHAPE: QT_TR_NOOP("From the body's shape"),
        LevelSource.ESTIMATED: QT_TR_NOOP("Estimated from proportions"),
        LevelSource.HAND: QT_TR_NOOP("Set by hand"),
    }
)

OMISSIONS = Words(
    {
        Omission.NO_NATURAL_WAIST: QT_TR_NOOP("No natural waist"),
        Omission.ARM_IN_THE_WAY: QT_TR_NOOP("An arm was in the way"),
        Omission.NOT_SEEN_WELL: QT_TR_NOOP("Not seen well enough"),
    }
)

CAVEATS = Words({Caveat.INCLUDES_BELLY: QT_TR_NOOP("The belly hangs to this level and is included")})

SEXES = Words({Sex.FEMALE: QT_TR_NOOP("Female"), Sex.MALE: QT_TR_NOOP("Male")})
