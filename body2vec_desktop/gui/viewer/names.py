"""Short names for the sites, where a picture has no room for the full ones."""

from body2vec_desktop.core.sites import Site
from body2vec_desktop.core.translation import QT_TR_NOOP, Words
from body2vec_desktop.report.wording import SITE_NAMES

SHORT_NAMES = Words(
    SITE_NAMES.english
    | {
        Site.WAIST_NAVEL: QT_TR_NOOP("Navel"),
        Site.WAIST_MIDPOINT: QT_TR_NOOP("Midpoint"),
        Site.WAIST_NARROWEST: QT_TR_NOOP("Narrowest"),
    }
)
