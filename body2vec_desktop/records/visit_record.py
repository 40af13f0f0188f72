"""One visit with all that its report, note and exports need."""

from dataclasses import dataclass, field

from body2vec_desktop.anthropometry.categories import Person
from body2vec_desktop.anthropometry.change import Repeatability
from body2vec_desktop.anthropometry.indices import Indices, bmi, indices
from body2vec_desktop.core.scan import Scan
from body2vec_desktop.core.sites import WAIST_SITES, Site
from body2vec_desktop.records.follow_up import Trend, scaling_height_cm, trends
from body2vec_desktop.records.model import FiledScan, Method, Patient, Settings, Visit


@dataclass(frozen=True, eq=False)
class VisitRecord:
    patient: Patient
    visit: Visit
    scan: Scan | None = None
    settings: Settings = field(default_factory=Settings)
    earlier_visits: tuple[Visit, ...] = ()
    """Oldest first. Later visits are left out, so that an old report reads the same when printed again."""
    earlier_scan: tuple[Visit, Scan] | None = None
    """The last one by the same method from an earlier day, to draw this one over."""
    repeatability: dict[tuple[Method, Site], Repeatability] = field(default_factory=dict)

    @classmethod
    def of(cls, source: Scan | VisitRecord) -> VisitRecord:
        """A scan that was never filed becomes a draft visit of its own."""
        if isinstance(source, VisitRecord):
            return source
        subject = source.subject
        patient = Patient("", subject.name, sex=subject.sex)
        day = (source.filmed_at or source.measured_at).astimezone().date()
        filed = FiledScan.of(source)
        return cls(patient, Visit(patient.key, day, subject.height_cm, subject.weight_kg, scan=filed), source)

    @property
    def height_cm(self) -> float | None:
        """The one height behind every index. Where an adult's visit has none, it is an earlier visit's."""
        return self.visit.height_used_cm or scaling_height_cm(self.patient, self.earlier_visits, self.visit.day)

    @property
    def bmi(self) -> float | None:
        return bmi(self.height_cm, self.visit.weight_kg)

    @property
    def person(self) -> Person:
        patient, visit = self.patient, self.visit
        age = patient.age_on(visit.day)
        return Person(age, patient.sex, patient.background, visit.condition, self.height_cm, visit.weight_kg)

    @property
    def trends(self) -> list[Trend]:
        return trends(self.patient, (*self.earlier_visits, self.visit), self.repeatability)

    def waist_sites(self, method: Method) -> list[Site]:
        """Those that the method measured, the clinic's headline site first."""
        measured = [site for site in WAIST_SITES if site in self.visit.girths_cm(method)]
        return sorted(measured, key=lambda site: site != self.settings.headline_site)

    def indices(self, waist: Site, method: Method) -> Indices:
        girths = self.visit.girths_cm(method)
        return indices(girths[waist], girths.get(Site.HIP), self.height_cm, self.visit.weight_kg)
