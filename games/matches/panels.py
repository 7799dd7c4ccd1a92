"""The sheets under a match's cards: the reveal, the standings and the results."""

from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe

from games.common.regions import Regions, empty_region, render_afresh, render_region
from games.matches import decisions, ending, results
from games.matches.standings import house_standings
from games.matches.state import MatchState, Viewer
from games.models import MatchEntry
from games.models.matches import Attempt, MatchPhase

LEADERS_SHOWN = 10
LEADERS_ON_SCREEN = 5
ABOUT_OTHERS = ("standings", "hardest", "luck")


def panels(state: MatchState, viewer: Viewer) -> Regions:
    """Each function gives "" while its panel has nothing to show."""
    shown = {"votes": _votes, "standings": _standings, "hardest": _hardest}
    if not viewer.is_screen:
        shown |= {"daily": _daily, "review": _review, "luck": _luck}
        shown |= {"my_hands": _my_hands, "grid": _grid}
    hidden = shown if viewer.is_stranger else ABOUT_OTHERS if state.is_alone else ()
    rendered = {name: shown[name](state, viewer) for name in shown if name not in hidden}
    return {
        name: mark_safe(rendered.get(name) or empty_region(name.replace("_", "-")))
        for name in shown
    }


def marking(html: str, entry: MatchEntry | None) -> SafeString:
    """Marks the viewer in a region made for all. No name can match, as its quotes are escaped."""
    mine = f'data-entry="{entry and entry.pk}"'
    return mark_safe(html.replace(mine, f'{mine} aria-current="true"'))


def _daily(state: MatchState, viewer: Viewer) -> str:
    match, entry = state.match, viewer.entry
    if not match.day or not entry or entry.last_finished < match.hand_count:
        return ""
    result = ending.daily_result(match, entry, viewer.site_address)
    return render_afresh("matches/daily_result.html", result=result)


def _votes(state: MatchState, viewer: Viewer) -> str:
    if viewer.phase != MatchPhase.REVEAL:
        return ""
    votes = _votes_on(state, viewer.number, viewer.attempt)
    return render_region("matches/votes.html", votes=votes)


def _votes_on(state: MatchState, number: int, attempt: Attempt | None) -> decisions.Votes:
    hand, mine = state.match.hands[number], attempt.moves[0] if attempt and attempt.moves else None
    votes = state.once(
        ("votes", number, mine), lambda: decisions.votes(hand, state.first_moves(number), mine)
    )
    return votes._replace(is_counted=not state.is_alone)


def _review(state: MatchState, viewer: Viewer) -> str:
    """The votes already judge the first decision."""
    attempt = viewer.attempt
    if viewer.phase != MatchPhase.REVEAL or not attempt or len(attempt.moves) < 2:
        return ""
    later = decisions.Decisions(state.match.hands[viewer.number], attempt.moves, skipped=1)
    return render_region("matches/review.html", decisions=later)


def _standings(state: MatchState, viewer: Viewer) -> str:
    """The leaders, the viewer and the house players."""
    is_shown = viewer.phase in (MatchPhase.REVEAL, MatchPhase.ENDED)
    if state.match.day or not is_shown or not (state.revealed or viewer.attempt):
        return ""
    most = len(state.standings) if viewer.phase == MatchPhase.ENDED else LEADERS_SHOWN
    most = LEADERS_ON_SCREEN if viewer.is_screen else most
    # At one's own pace, the house has played as far as the viewer has.
    so_far, entry = len(state.revealed) or viewer.number, viewer.entry
    html: str = state.once(("standings", so_far, most), lambda: _leaders(state, so_far, most))
    if entry and f'data-entry="{entry.pk}"' not in html:
        own_row = render_afresh("matches/row.html", row=state.standings[entry.pk])
        html = html.replace("</tbody>", f"{own_row}</tbody>", 1)
    return marking(html, entry)


def _leaders(state: MatchState, so_far: int, most: int) -> SafeString:
    house = state.house or house_standings(state.match, range(1, so_far + 1))
    ranked = list(state.standings.values())
    return render_afresh(
        "matches/standings.html",
        rows=ranked[:most],
        house=sorted(house, key=lambda row: row.score.rank),
        unlisted=len(ranked[most:]),
        level=[row for row in ranked[most:] if row.place == ranked[most - 1].place],
        climber=max(ranked, key=lambda row: row.rise, default=None),
    )


def _hardest(state: MatchState, viewer: Viewer) -> str:
    if not state.match.closed_at:
        return ""
    hands = state.once("hardest", lambda: decisions.hardest(state.match.hands, state.players))
    return render_region("matches/hardest.html", hands=tuple(hands)) if hands else ""


def _luck(state: MatchState, viewer: Viewer) -> str:
    def chart() -> SafeString:
        rows = [*state.standings.values(), *state.house]
        scatter = ending.skill_and_winnings(rows, len(state.revealed))
        return render_afresh("matches/luck.html", chart=scatter)

    is_shown = state.match.closed_at and state.revealed
    return marking(state.once("luck", chart), viewer.entry) if is_shown else ""


def _my_hands(state: MatchState, viewer: Viewer) -> str:
    match, entry = state.match, viewer.entry
    is_done = entry and not match.is_together and entry.last_finished == match.hand_count
    if not entry or not (is_done or match.closed_at):
        return ""
    hands = "".join(
        render_region(
            "matches/my_hand.html",
            number=number,
            attempt=attempt,
            mark=str(results.MARK_WORDS[attempt.mark]),
            votes=_votes_on(state, number, attempt),
            decisions=decisions.Decisions(match.hands[number], attempt.moves),
        )
        for number, attempt in enumerate(results.marked_attempts(match, entry), 1)
        if attempt
    )
    practice = reverse(f"{match.rules['name']}-practice") if entry.given_up else ""
    return hands and render_afresh(
        "matches/my_hands.html", hands=mark_safe(hands), practice=practice
    )


def _grid(state: MatchState, viewer: Viewer) -> str:
    match = state.match
    if not viewer.is_host or (match.is_together and not match.closed_at) or not state.players:
        return ""
    cells = {
        mark: render_region(
            "matches/cell.html", mark=mark, sign=sign, words=str(results.MARK_WORDS[mark])
        )
        for mark, sign in results.MARK_SIGNS.items()
    }
    rows = [
        (row.entry, state.hands_missed(row.entry), [cells[mark] for mark in row.marks])
        for row in results.results(match, state.players)
    ]
    hands = results.hand_names(match)
    return render_afresh("matches/grid.html", match=match, hands=hands, rows=rows)
