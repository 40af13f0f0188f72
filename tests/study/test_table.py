import pytest

from body2vec_desktop.core.refusal import InvalidValue
from body2vec_desktop.core.sites import Site
from body2vec_desktop.study.table import read_table

HEADINGS = "subject,file,height_cm,sex,hip_cm\n"


@pytest.fixture
def read(tmp_path):
    def call(text, encoding="utf-8"):
        (tmp_path / "table.csv").write_bytes(text.encode(encoding))
        return read_table(tmp_path / "table.csv")

    return call


@pytest.mark.parametrize(
    "text",
    [
        HEADINGS + "P-001,a.mp4,165.5,female,95.4\n",
        "\ufeffSubject;File;Height (cm);SEX;Hip (cm)\r\nP-001;a.mp4;165,5;F;95,4\r\n;;;;\r\n",
        'Spring cohort, clinic 2\n\nID, Video, Height, Sex, Hip\n\nP-001, a.mp4, "1,655", Female, 95.4 cm\n',
        "sep=\t\nhip_mm\tname\tstature_mm\tsex\tfile\tsubject\n954\tSample\t1655\tf\ta.mp4\tP-001\n",
        HEADINGS + "P-001,a.mp4,1.655E+02,female,95.4000000001\r" + HEADINGS,
    ],
)
def test_a_table_is_read_as_spreadsheets_save_it(read, tmp_path, text):
    table = read(text)
    (person,) = table.participants
    assert (person.height_cm, person.sex, person.tape) == (165.5, "female", {Site.HIP: {"": [95.4]}})
    assert [entry.file for entry in person.entries] == [tmp_path / "a.mp4"]
    assert not table.problems


def test_observers_repeats_scanner_files_and_levels(read):
    table = read(
        "subject,file,scanner,height,observer,hip,waist_navel_A,waist_navel_B,hip_level_cm,hip_height\n"
        "P-001,a.mp4,a.ply,170,X,100,80,81,,85\n"
        "p-001,a.mp4,,,Y,102,,NA,,\n"
        "P-001,b.mp4,,,,,,,86,\n"
    )
    (person,) = table.participants
    assert person.tape == {Site.HIP: {"x": [100], "y": [102]}, Site.WAIST_NAVEL: {"a": [80], "b": [81]}}
    entries = [(entry.line, entry.file.name, entry.levels_cm) for entry in person.entries]
    assert entries == [(2, "a.mp4", {}), (2, "a.ply", {}), (4, "b.mp4", {Site.HIP: 86})]
    assert table.unused_headings == ["hip_height"]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("P-002,b.mp4,17,f,95", 'height_cm is "17"'),
        ("P-002,b.mp4,,f,95", "no height"),
        ("P-002,b.mp4,170,2,95", 'sex is "2"'),
        ("P-002,b.mp4,170,f,38", "Check its unit"),
        ("P-002,b.mp4,170,f,95,4", "more cells"),
        ("Mean,,175,,102", "no file"),
        (",b.mp4,170,f,95", "no subject"),
        ("P-001,b.mp4,171,f,95", "an earlier row"),
    ],
)
def test_a_bad_row_is_named_and_costs_only_itself(read, row, cause):
    table = read(f"{HEADINGS}P-001,a.mp4,170,f,100\n{row}\nP-003,c.mp4,180,m,105\n")
    assert cause in table.problems[3]
    assert [person.tape[Site.HIP] for person in table.participants] == [{"": [100]}, {"": [105]}]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no row of headings"),
        (HEADINGS, "No row"),
        ("subject,file,height,waist_cm\n", "which waist"),
        ("subject,file,height\n", "no tape column"),
        ("subject,height,hip\n", 'no "file" column'),
        ("subject,file,height,stature,hip\n", "says the same"),
        (HEADINGS + "P-001,año.mp4,170,f,100\n", "CSV UTF-8"),
        (HEADINGS + 'P-001,a.mp4,170,f,100\nP-002,"b.mp4,170,f,100\nP-003,c.mp4,170,f,100\n', "quotation mark"),
    ],
)
def test_a_table_that_cannot_be_used_says_why(read, text, cause):
    with pytest.raises(InvalidValue, match=cause):
        read(text, "cp1252")
