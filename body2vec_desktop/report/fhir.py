"""A visit as a FHIR R4 collection of one Patient and their Observations. Its texts are always English."""

import json
import uuid
from typing import Any

from body2vec_desktop import __version__
from body2vec_desktop.core.scan import Scan
from body2vec_desktop.core.sites import WAIST_SITES, Site
from body2vec_desktop.records.model import Method, Patient
from body2vec_desktop.records.visit_record import VisitRecord
from body2vec_desktop.report.quantities import Quantity, quantities
from body2vec_desktop.report.wording import CAVEATS, CONDITIONS, LEVEL_SOURCES, SITE_NAMES

Resource = dict[str, Any]

_LOINC, _SNOMED, _UCUM = "http://loinc.org", "http://snomed.info/sct", "http://unitsofmeasure.org"
_CATEGORIES = "http://terminology.hl7.org/CodeSystem/observation-category"
_ANY_WAIST = (_SNOMED, "276361009")
_NAVEL_BY_TAPE = (_LOINC, "8280-0")
_GIRTH_CODES = {
    Site.WAIST_NAVEL: [_ANY_WAIST],
    Site.WAIST_MIDPOINT: [(_LOINC, "56115-9"), (_SNOMED, "1162535003")],
    Site.WAIST_NARROWEST: [(_SNOMED, "1162536002")],
    Site.HIP: [(_LOINC, "56063-1"), (_SNOMED, "284472007")],
}
_VITAL_SIGN_CODES = {
    "height": [(_LOINC, "8302-2"), (_SNOMED, "50373000")],
    "weight": [(_LOINC, "29463-7"), (_SNOMED, "27113001")],
    "bmi": [(_LOINC, "39156-5"), (_SNOMED, "60621009")],
}
_OTHER_CODES = {"waist_to_hip": [(_SNOMED, "248367009")]}
_NAMES = {
    "girth": "Girth",
    "height": "Body height",
    "height_used": "Height used for scaling and indices",
    "weight": "Body weight",
    "bmi": "Body mass index",
    "body_fat": "Body fat percentage",
    "waist_to_hip": "Waist-to-hip ratio",
    "waist_to_height": "Waist-to-height ratio",
    "absi": "A Body Shape Index",
    "bri": "Body Roundness Index",
}
_METHODS = {
    Method.VIDEO: f"3D body scan from video (body2vec {__version__})",
    Method.SCANNER: f"3D scanner's file, measured by body2vec {__version__}",
    Method.TAPE: "Tape measure",
}
_SCAN_LIMITS = "Accuracy shown on rendered bodies only, not yet on patients. Not a certified medical device."


def render_fhir(source: Scan | VisitRecord) -> bytes:
    """A filed visit's resources keep their IDs from one export to the next."""
    record = VisitRecord.of(source)
    patient = _patient(record.patient)
    resources = [patient, *(_observation(record, each, patient["id"]) for each in _exported(record))]
    entries = [{"fullUrl": f"urn:uuid:{resource['id']}", "resource": resource} for resource in resources]
    bundle = {"resourceType": "Bundle", "type": "collection", "entry": entries}
    return json.dumps(bundle, indent=2, ensure_ascii=False).encode(errors="replace")


def _exported(record: VisitRecord) -> list[Quantity]:
    """Ratios of one waist for each method, since a chart cannot tell three waist-to-hip ratios apart by code."""
    return [
        each
        for each in quantities(record)
        if each.measure == "girth" or each.site not in WAIST_SITES or each.site is _headline(record, each.method)
    ]


def _headline(record: VisitRecord, method: Method | None) -> Site | None:
    return record.waist_sites(method)[0] if method else None


def _patient(patient: Patient) -> Resource:
    return _without_blanks(
        {
            "resourceType": "Patient",
            "id": _id(patient.key),
            "identifier": patient.id and [{"value": patient.id}],
            "name": patient.name.strip() and [{"text": patient.name.strip()}],
            "gender": patient.sex,
            "birthDate": patient.birth_date and patient.birth_date.isoformat(),
        }
    )


def _observation(record: VisitRecord, quantity: Quantity, patient_id: str) -> Resource:
    visit, site = record.visit, quantity.site and SITE_NAMES.english[quantity.site]
    category = "vital-signs" if quantity.measure in _VITAL_SIGN_CODES else "exam"
    codings = [{"system": system, "code": code} for system, code in _codes(quantity)]
    name = _NAMES[quantity.measure] + (f": {site.lower()}" if site else "")
    method = _METHODS[quantity.method] if quantity.method else "Calculated" if quantity.measure == "bmi" else "Entered"
    return _without_blanks(
        {
            "resourceType": "Observation",
            "id": _id(f"{visit.key}/{quantity.measure}/{quantity.site}/{quantity.method}"),
            "status": "final" if visit.review else "preliminary",
            "category": [{"coding": [{"system": _CATEGORIES, "code": category}]}],
            "code": _without_blanks({"coding": codings, "text": name}),
            "subject": {"reference": f"urn:uuid:{patient_id}"},
            "effectiveDateTime": visit.day.isoformat(),
            "issued": visit.review and visit.review.at.isoformat(),
            "performer": visit.review and [{"display": visit.review.reviewer}],
            "valueQuantity": _quantity(quantity.value, quantity.unit),
            "note": [{"text": text} for text in _notes(record, quantity)],
            "bodySite": site and {"text": site},
            "method": {"text": method},
            "component": quantity.uncertainty
            and [
                {
                    "code": {"text": "Uncertainty, half a 95% interval"},
                    "valueQuantity": _quantity(quantity.uncertainty, quantity.unit),
                }
            ],
        }
    )


def _codes(quantity: Quantity) -> list[tuple[str, str]]:
    if quantity.measure != "girth" or quantity.site is None:
        return (_VITAL_SIGN_CODES | _OTHER_CODES).get(quantity.measure, [])
    by_tape = [_NAVEL_BY_TAPE] if (quantity.site, quantity.method) == (Site.WAIST_NAVEL, Method.TAPE) else []
    return by_tape + _GIRTH_CODES.get(quantity.site, [])


def _notes(record: VisitRecord, quantity: Quantity) -> list[str]:
    notes = [_SCAN_LIMITS] if quantity.method and quantity.method.is_scan else []
    if girth := quantity.scanned:
        notes.append(f"Level {girth.height_cm:.1f} cm above the floor. {LEVEL_SOURCES.english[girth.level_source]}.")
        notes += [f"{CAVEATS.english[girth.caveat]}."] if girth.caveat else []
    if record.visit.condition:
        notes.append(f"Reason not to interpret: {CONDITIONS.english[record.visit.condition]}.")
    return notes


def _quantity(value: float, unit: str) -> Resource:
    return {"value": value, "unit": unit, "system": _UCUM, "code": unit}


def _id(name: str) -> str:
    return str(uuid.uuid5(uuid.NAMESPACE_OID, f"body2vec/{name}"))


def _without_blanks(resource: Resource) -> Resource:
    """FHIR allows no null, empty string or empty list."""
    return {key: value for key, value in resource.items() if value}
