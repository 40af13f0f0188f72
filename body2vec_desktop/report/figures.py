"""Numbers as the clinic reads them: in its units, with its language's decimal mark."""

from body2vec_desktop.anthropometry.indices import Estimate
from body2vec_desktop.core.translation import tr
from body2vec_desktop.core.typed_values import CM_PER_INCH, KG_PER_POUND, Units

MINUS = "\u2212"


def number(value: float, decimals: int = 1, signed: bool = False) -> str:
    whole, _, fraction = f"{abs(value):.{decimals}f}".partition(".")
    digits = tr("{whole}.{fraction}", whole=whole, fraction=fraction) if fraction else whole
    rounded = round(value, decimals)
    return (MINUS if rounded < 0 else "+" if signed and rounded > 0 else "") + digits


def shortest(value: float) -> str:
    """With no more decimals than it needs, up to two."""
    return number(value, len(f"{round(value, 2):g}".partition(".")[2]))


def length_unit(units: Units) -> str:
    return "cm" if units is Units.METRIC else tr("in")


def in_units(length_cm: float, units: Units) -> float:
    return length_cm if units is Units.METRIC else length_cm / CM_PER_INCH


def length(length_cm: float, units: Units, signed: bool = False) -> str:
    return f"{number(in_units(length_cm, units), signed=signed)} {length_unit(units)}"


def girth(girth_cm: Estimate, units: Units) -> str:
    return f"{number(in_units(girth_cm.value, units))} ± {length(girth_cm.uncertainty, units)}"


def ratio(estimate: Estimate) -> str:
    return f"{number(estimate.value, 2)} ± {ratio_uncertainty(estimate)}"


def ratio_uncertainty(estimate: Estimate) -> str:
    """Never printed as zero."""
    return number(max(estimate.uncertainty, 0.01), 2)


def height(height_cm: float, units: Units) -> str:
    if units is Units.METRIC:
        return length(height_cm, units)
    feet, inches = divmod(round(height_cm / CM_PER_INCH, 1), 12)
    return tr("{feet} ft {inches} in", feet=int(feet), inches=shortest(inches))


def weight(weight_kg: float, units: Units) -> str:
    return f"{number(weight_kg)} kg" if units is Units.METRIC else f"{number(weight_kg / KG_PER_POUND)} lb"
