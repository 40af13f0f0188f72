"""Plain words for the sites, categories and other fixed choices, in the user's language."""

from body2vec_desktop.anthropometry.categories import Background, Category, Condition, Rule, Withheld
from body2vec_desktop.core import method
from body2vec_desktop.core.sites import Caveat, LevelSource, Omission, Site
from body2vec_desktop.core.subject import Sex
from body2vec_desktop.core.translation import QT_TR_NOOP, Words
from body2vec_desktop.records.model import Method, Paper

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

CAVEATS = Words(
    {
        Caveat.INCLUDES_BELLY: QT_TR_NOOP("The belly hangs to this level and is included"),
        Caveat.BIG_HAIR: QT_TR_NOOP("Big hair makes this less sure; mark the top of the head"),
        Caveat.STEEP: QT_TR_NOOP("Less sure: the girth changes fast with height here"),
    }
)

SEXES = Words({Sex.FEMALE: QT_TR_NOOP("Female"), Sex.MALE: QT_TR_NOOP("Male")})

PAPERS = Words({Paper.A4: "A4", Paper.LETTER: QT_TR_NOOP("Letter")})

METHODS = Words(
    {
        Method.VIDEO: QT_TR_NOOP("Video scan"),
        Method.SCANNER: QT_TR_NOOP("Scanner file"),
        Method.TAPE: QT_TR_NOOP("Tape"),
    }
)

SCAN_METHODS = Words(
    {
        method.Method.SILHOUETTE: QT_TR_NOOP("The default method"),
        method.Method.PAPER: QT_TR_NOOP("The paper's recipe"),
        method.Method.RAW: QT_TR_NOOP("The paper's raw control, with no masks"),
    }
)

BACKGROUNDS = Words(
    {
        Background.EUROPEAN: QT_TR_NOOP("European"),
        Background.SOUTH_ASIAN: QT_TR_NOOP("South Asian"),
        Background.CHINESE: QT_TR_NOOP("Chinese"),
        Background.JAPANESE: QT_TR_NOOP("Japanese"),
        Background.OTHER_ASIAN: QT_TR_NOOP("Other Asian"),
        Background.MIDDLE_EASTERN: QT_TR_NOOP("Middle Eastern"),
        Background.BLACK_AFRICAN: QT_TR_NOOP("Black African"),
        Background.AFRICAN_CARIBBEAN: QT_TR_NOOP("African-Caribbean"),
        Background.SOUTH_OR_CENTRAL_AMERICAN: QT_TR_NOOP("South or Central American"),
        Background.OTHER: QT_TR_NOOP("Other or mixed"),
    }
)

CONDITIONS = Words(
    {
        Condition.PREGNANCY: QT_TR_NOOP("Pregnancy"),
        Condition.ASCITES: QT_TR_NOOP("Ascites"),
        Condition.LARGE_HERNIA: QT_TR_NOOP("Large hernia"),
        Condition.STOMA: QT_TR_NOOP("Stoma"),
        Condition.OTHER: QT_TR_NOOP("Another reason"),
    }
)

RULES = Words(
    {
        Rule.WHO_WAIST: QT_TR_NOOP("WHO waist"),
        Rule.WHO_WAIST_TO_HIP: QT_TR_NOOP("WHO waist-to-hip"),
        Rule.IDF_WAIST: QT_TR_NOOP("IDF waist"),
        Rule.NICE_WAIST_TO_HEIGHT: QT_TR_NOOP("NICE waist-to-height"),
        Rule.WHO_BMI: QT_TR_NOOP("WHO BMI"),
        Rule.NICE_BMI: QT_TR_NOOP("NICE BMI"),
    }
)

CATEGORIES = Words(
    {
        Category.NOT_INCREASED: QT_TR_NOOP("Risk not increased"),
        Category.INCREASED: QT_TR_NOOP("Increased risk"),
        Category.SUBSTANTIALLY_INCREASED: QT_TR_NOOP("Substantially increased risk"),
        Category.BELOW_CUT_OFF: QT_TR_NOOP("Below the cut-off"),
        Category.AT_OR_ABOVE_CUT_OFF: QT_TR_NOOP("At or above the cut-off"),
        Category.BELOW_RANGE: QT_TR_NOOP("Below the healthy range"),
        Category.HEALTHY: QT_TR_NOOP("Healthy range"),
        Category.HIGH: QT_TR_NOOP("High risk"),
        Category.UNDERWEIGHT: QT_TR_NOOP("Underweight range"),
        Category.HEALTHY_WEIGHT: QT_TR_NOOP("Healthy weight range"),
        Category.OVERWEIGHT: QT_TR_NOOP("Overweight range"),
        Category.OBESITY_1: QT_TR_NOOP("Obesity range, class 1"),
        Category.OBESITY_2: QT_TR_NOOP("Obesity range, class 2"),
        Category.OBESITY_3: QT_TR_NOOP("Obesity range, class 3"),
    }
)

WITHHELD = Words(
    {
        Withheld.CONDITION: QT_TR_NOOP("No category: a reason not to interpret is recorded"),
        Withheld.AGE_UNKNOWN: QT_TR_NOOP("No category: the birth date is not recorded"),
        Withheld.UNDER_18: QT_TR_NOOP("No category: the cut-offs are for adults"),
        Withheld.SEX_UNKNOWN: QT_TR_NOOP("No category: sex is not recorded"),
        Withheld.BACKGROUND_UNKNOWN: QT_TR_NOOP("No category: ethnic background is not recorded"),
        Withheld.NO_CUT_OFF_FOR_BACKGROUND: QT_TR_NOOP("No category: no agreed cut-off for this background"),
        Withheld.NO_MIDPOINT_WAIST: QT_TR_NOOP("No category: needs the waist at the midpoint"),
        Withheld.NO_HIP: QT_TR_NOOP("No category: needs the hip"),
        Withheld.NO_BMI: QT_TR_NOOP("No category: needs height and weight"),
        Withheld.BMI_35_OR_MORE: QT_TR_NOOP("No category: the rule is for a BMI under 35"),
    }
)
