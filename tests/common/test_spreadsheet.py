import csv
import io
import tempfile
import tracemalloc
from datetime import date, datetime
from decimal import Decimal
from zoneinfo import ZoneInfo

import openpyxl
import pytest
from openpyxl.utils.escape import unescape

from games.common import spreadsheet
from games.common.spreadsheet import csv_response, in_dollars
from games.matches import services
from games.models import Round
from tests.learning.play import review_all
from tests.matches.play import known_match
from tests.support.cast import act, new_player, own_table

pytestmark = pytest.mark.sqlite

IN_BERLIN = datetime(2026, 12, 25, 16, 21, 37, 600_000, ZoneInfo("Europe/Berlin"))
ONE_OF_EACH = [IN_BERLIN, date(2026, 12, 25), in_dollars(-250), Decimal("0.0310"), 0.5, 0, None, ""]


def workbook(response):
    assert response["Content-Type"].endswith("spreadsheetml.sheet")
    assert response["Content-Disposition"].endswith('.xlsx"')
    return openpyxl.load_workbook(io.BytesIO(response.content))


def written(header, rows):
    return workbook(csv_response("x.csv", header, rows, for_excel=True))


def downloaded(visitor, address):
    header, *rows = workbook(visitor.client.get(address)).active.values
    return [dict(zip(header, row, strict=True)) for row in rows]


def test_dates_and_numbers_have_their_types_and_room_to_show():
    sheet = written("abcdefgh", [ONE_OF_EACH]).active
    when, *others = sheet[2]
    assert (str(when.value), when.number_format) == ("2026-12-25 15:21:37", "yyyy-mm-dd hh:mm:ss")
    assert (others[0].value.date(), others[0].number_format) == (date(2026, 12, 25), "yyyy-mm-dd")
    assert [(cell.value, cell.number_format) for cell in others[1:]] == [
        *((-2.5, "0.00"), (0.031, "0.0000"), (0.5, "General"), (0, "0")),
        *[(None, "General")] * 2,
    ]
    assert sheet.column_dimensions["A"].width > 19
    assert sheet.column_dimensions["B"].width > 10


@pytest.mark.parametrize(
    "text",
    [
        *("x;=1+1;", "=1+1", "{=1+1}", "-2", "007", "2026-12-25", "#N/A", "http://school.test/"),
        *("<r>a & b</r>", "<r><t>Ann</t></r>", "<r></r></is><f>1+1</f><is><r></r>"),
        *(" Zoë 李 🂡 ", "a\x07b", "_x0041_"),
    ],
)
def test_typed_text_stays_as_it_was_typed(text):
    cell = written(["name"], [[text]]).active["A2"]
    assert (unescape(cell.value), cell.data_type, cell.hyperlink) == (text, "s", None)


@pytest.mark.parametrize(
    ("count", "sheets"), [(0, [[]]), (2, [[0, 1]]), (5, [[0, 1], [2, 3], [4]])]
)
def test_rows_go_on_to_a_next_sheet_under_the_same_header(monkeypatch, count, sheets):
    monkeypatch.setattr(spreadsheet, "SHEET_ROWS", 3)
    book = written(["n"], ([n] for n in range(count)))
    assert [[n for (n,) in sheet.values] for sheet in book] == [["n", *rows] for rows in sheets]


def test_rows_are_not_kept_in_memory():
    def peak(count):
        tracemalloc.start()
        csv_response("x.csv", ["a"], ([f"{n:01000}"] for n in range(count)), for_excel=True)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(5000) - peak(500) < 500_000


def test_a_failed_download_leaves_no_file_behind(monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    with pytest.raises(ZeroDivisionError):
        written(["a"], ([1 / n] for n in (2, 1, 0)))
    assert list(tmp_path.iterdir()) == []


def test_the_plain_form_to_the_byte():
    response = csv_response("x.csv", ["a", "b"], [ONE_OF_EACH, ["=1", "Zoë, x"]])
    assert response["Content-Disposition"] == 'attachment; filename="x.csv"'
    assert response.content.decode() == (
        'a,b\r\n2026-12-25T15:21:37+00:00,2026-12-25,-2.50,0.0310,0.5,0,,\r\n\'=1,"Zoë, x"\r\n'
    )


def test_the_history_offers_both_forms_of_the_chosen_game(ann, as_ann, stack_deck):
    stack_deck("AS 9S KS 9H")
    act(own_table(ann), ann, "deal", 1)
    stack_deck("TS KS 6S 9S")
    act(own_table(ann, "casino"), ann, 2.5, "surrender")
    Round.objects.update(finished_at=IN_BERLIN)
    for query, count in (("", 2), ("?game=Casino", 1)):
        found = as_ann.open(f"/history/{query}").soup.select("a[href*='.csv']")
        links = {link.text: link["href"] for link in found}
        rows = downloaded(as_ann, links["Excel"])
        plain = list(csv.DictReader(as_ann.open(links["CSV"]).html.splitlines()))
        assert (len(rows), len(plain)) == (count, count)
        assert (str(rows[0]["finished_at"]), rows[0]["net"]) == ("2026-12-25 15:21:37", -1.25)
        assert plain[0]["finished_at"] == "2026-12-25T15:21:37+00:00"


def test_the_admin_offers_both_forms_of_every_file(as_root, stack_deck):
    player = new_player("Zoë")
    stack_deck("TS KS 6S 9S")
    act(own_table(player, "casino"), player, 2.5, "surrender")
    review_all()
    links = as_root.open("/admin/stats/?by=week").soup.select("a[href*='.csv']")
    assert [link.text for link in links] == ["Excel", "CSV"] * 5
    files = {}
    for excel, plain in zip(links[::2], links[1::2], strict=True):
        assert excel["href"] == plain["href"] + "&for=excel"
        assert "by=week" in plain["href"]
        rows = files[excel["aria-label"]] = downloaded(as_root, excel["href"])
        assert len(rows) == len(as_root.open(plain["href"]).html.splitlines()) - 1
    [zoe] = [row for row in files["Download players for Excel"] if row["name"] == "Zoë"]
    assert (type(zoe["joined"]), zoe["balance"]) == (datetime, 8.75)


def test_a_match_for_excel(ann, as_ann):
    match = known_match(ann)
    services.join(match, ann)
    [row] = downloaded(as_ann, f"/m/{match.code}.csv?for=excel")
    assert (row["name"], row["played"], row["given_up"]) == ("Ann", 0, 0)
