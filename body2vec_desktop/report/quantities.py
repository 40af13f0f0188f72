"""A visit's numbers as a flat list in metric units, for the formats that programs read."""

from dataclasses import dataclass

from body2vec_desktop.anthropometry.measurements import Girth, measure
from body2vec_desktop.core.sites import Site
from body2vec_desktop.records.model import Method
from body2vec_desktop.records.visit_record import VisitRecord


@dataclass(frozen=True)
class Quantity:
    measure: str
    value: float
    unit: str
    """In UCUM."""
    site: Site | None = None
    method: Method | None = None
    uncertainty: float | None = None
    scanned: Girth | None = None


def quantities(record: VisitRecord) -> list[Quantity]:
    """Only what this visit measured is called height; a height carried over or scaled by is `height_used`."""
    visit = record.visit
    general = (
        ("height", visit.height_cm, "cm"),
        ("height_used", record.height_cm if record.height_cm != visit.height_cm else None, "cm"),
        ("weight", visit.weight_kg, "kg"),
        ("bmi", record.bmi, "kg/m2"),
        ("body_fat", visit.body_fat_percent, "%"),
    )
    found = [Quantity(name, round(value, 1), unit) for name, value, unit in general if value]
    for method in visit.methods:
        scanned = measure(record.scan).girths if record.scan and method.is_scan else {}
        for site, girth in visit.girths_cm(method).items():
            value, uncertainty = round(girth.value, 1), round(girth.uncertainty, 1)
            found.append(Quantity("girth", value, "cm", site, method, uncertainty, scanned.get(site)))
        for site in record.waist_sites(method):
            indices = record.indices(site, method)
            for name, ratio in (("waist_to_hip", indices.waist_to_hip), ("waist_to_height", indices.waist_to_height)):
                if ratio:
                    found.append(Quantity(name, round(ratio.value, 3), "1", site, method, round(ratio.uncertainty, 3)))
            for name, index, decimals in (("absi", indices.absi, 4), ("bri", indices.bri, 2)):
                if index is not None:
                    found.append(Quantity(name, round(index, decimals), "1", site, method))
    return found
