import pytest

from games.classes.pasted_names import Doubt, read_names
from games.rules.errors import Refusal


def names(text):
    return [line.name for line in read_names(text, ()) if not line.doubt]


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee\nZoë O'Neil",
        "\ufeffAnn Lee\r\n\r\n  Zoe\u0308\u00a0O'Neil \r\n",
        "Ann Lee\rZoë O'Neil\u200b\r",
        "1. Ann Lee\n2) Zoë O'Neil",
        "1 Ann Lee\n2 Zoë O'Neil",
        "#1 Ann Lee\n2 - Zoë O'Neil",
        "• Ann Lee\n- Zoë O'Neil",
        '"Ann Lee"\n“Zoë O\'Neil”',
        '"Ann","Lee"\n"Zoë";"O\'Neil";',
        "Ann Lee,\nZoë O'Neil;;",
        "1,Ann Lee\n2;Zoë O'Neil",
        "Ann Lee,ann@school.example\nZoë O'Neil, zoe@school.example",
        "No.\tFirst name\tSurname\tE-mail\n1\tAnn\tLee\tann@school.example\n2\tZoë\tO'Neil\t\t",
        "Name\n1001\tAnn Lee\t2014-03-01\n\t\t\n1002\tZoë O'Neil\t2014-05-06",
        "Class report\n\nSurname;First name;Remarks\nLee;Ann;absent\nO'Neil;Zoë;",
        "Pupil's name,Parent name\nAnn Lee,Jo Lee\nZoë O'Neil",
    ],
)
def test_lists_as_people_paste_them(text):
    assert names(text) == ["Ann Lee", "Zoë O'Neil"]


@pytest.mark.parametrize(
    "name",
    [
        "Lee, Ann",
        "50 Cent",
        "007",
        "=1+1",
        "-Ann",
        "<b>Ann</b>",
        "李",
        "Sam 2",
        "J.R.",
        "Pupil 1",
        "Pupil S",
        "Dealer",
    ],
)
def test_any_nickname_is_kept_as_it_is(name):
    assert names(f"{name}\nRaj") == [name, "Raj"]


def test_a_heading_and_repeats_are_pointed_out():
    pasted = read_names("Student name\nSam\n\nSAM\nPia\nName", ["pia"])
    assert [(line.line_number, line.doubt) for line in pasted] == [
        (1, Doubt.HEADING),
        (2, None),
        (4, Doubt.REPEATED),
        (5, Doubt.IN_CLASS),
        (6, None),
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n\t\n", "Paste or type the names"),
        ("Ann, Ben, Cy", "several names on one line"),
        ("Ann\n" + "x" * 61, "Line 2, .* at most 60 characters"),
        ("Ann\n" * 20_000, "at most 200 names"),
    ],
    ids=["empty", "one line", "a long name", "a long list"],
)
def test_what_cannot_be_read_is_named(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_names(text, ())
