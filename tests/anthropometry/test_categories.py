from dataclasses import replace

import pytest

from body2vec_desktop.anthropometry.categories import (
    Background,
    Category,
    Condition,
    Person,
    Rule,
    Withheld,
    bmi_categories,
    girth_categories,
)
from body2vec_desktop.anthropometry.indices import Estimate, bmi, indices
from body2vec_desktop.core.sites import Site
from body2vec_desktop.core.subject import Sex

MAN = Person(40, Sex.MALE, Background.EUROPEAN, height_cm=200, weight_kg=90)
WOMAN = replace(MAN, sex=Sex.FEMALE)


def outcomes(person, waist_cm, uncertainty_cm=0, site=Site.WAIST_MIDPOINT):
    girths = {site: Estimate(waist_cm, uncertainty_cm), Site.HIP: Estimate(100, 0)}
    return girth_categories(person, girths) | bmi_categories(person)


def test_the_indices_of_a_worked_example():
    found = indices(Estimate(90, 0.9), Estimate(100, 0), 175, 80)
    assert bmi(175, 80) == pytest.approx(26.122, abs=5e-4)
    assert found.waist_to_height.value == pytest.approx(0.5143, abs=5e-5)
    assert (found.waist_to_hip.value, found.waist_to_hip.uncertainty) == pytest.approx((0.9, 0.009))
    assert found.absi == pytest.approx(0.07728, abs=5e-6)
    assert found.bri == pytest.approx(3.631, abs=5e-4)


@pytest.mark.parametrize(
    ("person", "rule", "below_cm", "above_cm", "category"),
    [
        (MAN, Rule.WHO_WAIST, 94, 94.1, Category.INCREASED),
        (MAN, Rule.WHO_WAIST, 102, 102.1, Category.SUBSTANTIALLY_INCREASED),
        (WOMAN, Rule.WHO_WAIST, 80, 80.1, Category.INCREASED),
        (WOMAN, Rule.WHO_WAIST, 88, 88.1, Category.SUBSTANTIALLY_INCREASED),
        (MAN, Rule.WHO_WAIST_TO_HIP, 89.9, 90, Category.AT_OR_ABOVE_CUT_OFF),
        (WOMAN, Rule.WHO_WAIST_TO_HIP, 84.9, 85, Category.AT_OR_ABOVE_CUT_OFF),
        (MAN, Rule.IDF_WAIST, 93.9, 94, Category.AT_OR_ABOVE_CUT_OFF),
        (replace(MAN, background=Background.CHINESE), Rule.IDF_WAIST, 89.9, 90, Category.AT_OR_ABOVE_CUT_OFF),
        (WOMAN, Rule.IDF_WAIST, 79.9, 80, Category.AT_OR_ABOVE_CUT_OFF),
        (MAN, Rule.NICE_WAIST_TO_HEIGHT, 79.9, 80, Category.HEALTHY),
        (MAN, Rule.NICE_WAIST_TO_HEIGHT, 99.9, 100, Category.INCREASED),
        (MAN, Rule.NICE_WAIST_TO_HEIGHT, 119.9, 120, Category.HIGH),
    ],
)
def test_each_cut_off(person, rule, below_cm, above_cm, category):
    assert outcomes(person, below_cm)[rule].category is not category
    assert outcomes(person, above_cm)[rule].category is category


@pytest.mark.parametrize(
    ("value", "general", "lowered"),
    [
        (18.4, Category.UNDERWEIGHT, Category.UNDERWEIGHT),
        (23, Category.HEALTHY_WEIGHT, Category.OVERWEIGHT),
        (27.5, Category.OVERWEIGHT, Category.OBESITY_1),
        (32.5, Category.OBESITY_1, Category.OBESITY_2),
        (37.5, Category.OBESITY_2, Category.OBESITY_3),
        (40, Category.OBESITY_3, Category.OBESITY_3),
    ],
)
def test_nice_lowers_the_bmi_cut_offs_for_some_backgrounds(value, general, lowered):
    person = replace(MAN, weight_kg=4 * value)
    assert bmi_categories(person)[Rule.NICE_BMI].category is general
    found = bmi_categories(replace(person, background=Background.AFRICAN_CARIBBEAN))
    assert (found[Rule.WHO_BMI].category, found[Rule.NICE_BMI].category) == (general, lowered)


def test_an_interval_across_a_cut_off_is_borderline():
    assert outcomes(MAN, 93, 1.5)[Rule.WHO_WAIST].straddled == (94,)
    assert not outcomes(MAN, 92, 1.5)[Rule.WHO_WAIST].borderline


@pytest.mark.parametrize(
    ("facts", "reason"),
    [
        ({"age_years": None}, Withheld.AGE_UNKNOWN),
        ({"age_years": 17}, Withheld.UNDER_18),
        ({"sex": None}, Withheld.SEX_UNKNOWN),
        *[({"condition": condition}, Withheld.CONDITION) for condition in Condition],
    ],
)
def test_no_category_at_all(facts, reason):
    assert outcomes(replace(MAN, **facts), 110) == dict.fromkeys(Rule, reason)


@pytest.mark.parametrize(
    ("facts", "rule", "reason"),
    [
        ({"background": None}, Rule.IDF_WAIST, Withheld.BACKGROUND_UNKNOWN),
        ({"background": None}, Rule.NICE_BMI, Withheld.BACKGROUND_UNKNOWN),
        ({"background": Background.JAPANESE}, Rule.IDF_WAIST, Withheld.NO_CUT_OFF_FOR_BACKGROUND),
        ({"weight_kg": 140}, Rule.NICE_WAIST_TO_HEIGHT, Withheld.BMI_35_OR_MORE),
        ({"weight_kg": None}, Rule.NICE_WAIST_TO_HEIGHT, Withheld.NO_BMI),
    ],
)
def test_a_rule_is_withheld_outside_its_limits(facts, rule, reason):
    assert outcomes(replace(MAN, **facts), 110)[rule] is reason


def test_the_navel_never_stands_in_for_the_midpoint():
    assert set(girth_categories(MAN, {Site.WAIST_NAVEL: Estimate(110, 1)}).values()) == {Withheld.NO_MIDPOINT_WAIST}
