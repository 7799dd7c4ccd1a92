import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from games.rules.errors import Refusal
from games.rules.money import check_bet, dollars
from games.rules.typed import one_line, read_integer, read_money

MONEY = {
    500: ["5", "$5", "5$", "$ 5", "5.", " +5 ", "+$5", "５", "＄５", "٥", "५", "5 $"],
    550: ["5.5", "5.50", "5,50", "５．５０", "٥٫٥"],
    50: ["0.50", ".5"],
    100_000: ["1,000", "1 000", "1\u00a0000", "1\u202f000"],
    100_050: ["1,000.50", "1.000,50", "1 000,50"],
    100_000_000: ["1,000,000", "1.000.000"],
}
BAD_MONEY = {
    "empty": ["", "  "],
    "not a number": ["abc", "1e3", "NaN", "inf", "$", "$5$", "5²", "1,00,0", "5 5", "--5", "1_0"],
    "more than zero": ["0", "0.00", "-1", "-$1", "$-1", "−1"],
    "ambiguous": ["5.555", "1.000"],
    "two decimals": ["0.555", "1.2345"],
    "64 characters": ["0" * 64 + "5"],
}


@pytest.mark.parametrize(("text", "cents"), [(t, c) for c, texts in MONEY.items() for t in texts])
def test_money_is_read_as_meant(text, cents):
    assert read_money(text) == cents


@pytest.mark.parametrize(("text", "cause"), [(t, c) for c, ts in BAD_MONEY.items() for t in ts])
def test_bad_money_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_money(text)


@pytest.mark.parametrize(
    ("text", "number"),
    {
        **{"42": 42, "042": 42, "-3": -3, " +42 ": 42, "４２": 42, "٤٢": 42},
        **{"1,000": 1000, "1 000": 1000, "1,000,000": 10**6, "0" * 63 + "7": 7},
    }.items(),
)
def test_integers_are_read_as_meant(text, number):
    assert read_integer(text) == number


@pytest.mark.parametrize("text", ["", "abc", "4.5", "4,5", "1e3", "1.000", "1_000", "²", "4 2"])
def test_other_entries_are_not_numbers(text):
    with pytest.raises(Refusal, match=r"^Your entry was not a number\.$"):
        read_integer(text)


@seed(1)
@given(st.integers(1, 10**12))
def test_money_as_shown_reads_back(cents):
    assert read_money(dollars(cents)) == cents


@pytest.mark.parametrize(
    ("cents", "balance", "cause"),
    [(50, 900, "smallest bet"), (901, 900, "balance of"), (5001, 9000, "table limit of")],
)
def test_bets_out_of_range(cents, balance, cause):
    with pytest.raises(Refusal, match=cause):
        check_bet(cents, balance=balance, limit=5000)


def test_text_loses_control_characters_but_keeps_joined_emoji():
    assert one_line(" a\x00b\n\u202ec 👩\u200d🚀 ") == "ab c 👩\u200d🚀"
