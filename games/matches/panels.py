"""The sheets under a match's felt: the reveal, the standings and the results."""

from django.utils.safestring import SafeString, mark_safe

from games.common.regions import Regions, draw, draw_afresh
from games.matches import ending, lessons, results
from games.matches.daily_result import daily_result
from games.matches.pieces import Once, empty, marking
from games.matches.standings import house_standings, with_house
from games.matches.state import MatchState, Viewer
from games.models.matches import Attempt, MatchPhase
from games.models.routes import route

PANELS = ("daily", "votes", "review", "standings", "hardest", "luck", "my_hands", "grid")
LEADERS_SHOWN = 10
LEADERS_ON_SCREEN = 5


class Panels:
    def __init__(self, state: MatchState) -> None:
        self.state, self.match, self._once = state, state.match, Once()

    def on_page(self, viewer: Viewer) -> Regions:
        if viewer.is_stranger:
            return {name: empty(name.replace("_", "-")) for name in PANELS}
        is_over = viewer.phase == MatchPhase.ENDED
        has_grid = viewer.is_host and (is_over or not self.match.is_together)
        return {
            "daily": self._daily(viewer),
            "votes": self._votes(viewer),
            "review": self._review(viewer),
            "standings": self._standings(viewer, None if is_over else LEADERS_SHOWN),
            "hardest": self._hardest(),
            "luck": marking(self._once("luck", self._luck), viewer.entry),
            "my_hands": self._my_hands(viewer),
            "grid": self._once("grid", self._grid) if has_grid else empty("grid"),
        }

    def on_screen(self, viewer: Viewer) -> Regions:
        if viewer.is_stranger:
            return self.on_page(viewer)
        return {
            "votes": self._votes(viewer),
            "standings": self._standings(viewer, LEADERS_ON_SCREEN),
            "hardest": self._hardest(),
        }

    def _daily(self, viewer: Viewer) -> SafeString:
        match, entry = self.match, viewer.entry
        if not match.day or not entry or entry.last_finished < match.hand_count:
            return empty("daily")
        return draw_afresh("matches/daily_result.html", result=daily_result(match, entry))

    def _votes(self, viewer: Viewer) -> SafeString:
        if viewer.phase != MatchPhase.REVEAL:
            return empty("votes")
        number, attempt = viewer.number, viewer.attempt
        mine = attempt.moves[0] if attempt and attempt.moves else None

        def drawn() -> SafeString:
            votes = lessons.votes(self.match.hands[number], self.state.first_moves(number), mine)
            return draw("matches/votes.html", votes=votes)

        return self._once(("votes", number, mine), drawn)

    def _review(self, viewer: Viewer) -> SafeString:
        """The votes already judge the first decision."""
        attempt = viewer.attempt
        if viewer.phase != MatchPhase.REVEAL or not attempt or len(attempt.moves) < 2:
            return empty("review")
        later = lessons.Decisions(self.match.hands[viewer.number], attempt.moves, skipped=1)
        return draw("matches/review.html", decisions=later)

    def _standings(self, viewer: Viewer, most: int | None) -> SafeString:
        """The leaders, the viewer and the house players."""
        match, state, entry = self.match, self.state, viewer.entry
        is_shown = viewer.phase in (MatchPhase.REVEAL, MatchPhase.ENDED)
        if match.day or not is_shown or not (state.revealed or viewer.attempt):
            return empty("standings")
        # At one's own pace, the house has played as far as the viewer has.
        so_far = len(state.revealed) or viewer.number

        def table() -> SafeString:
            house = state.house or house_standings(match, range(1, so_far + 1))
            shown = with_house(list(state.standings.values())[:most], house)
            rows = mark_safe("".join(draw("matches/row.html", row=row) for row in shown))
            ranked = list(state.standings.values())
            unlisted = ranked[most:] if most else []
            return draw_afresh(
                "matches/standings.html",
                rows=rows,
                unlisted=len(unlisted),
                level=[row for row in unlisted if most and row.place == ranked[most - 1].place],
                climber=max(ranked, key=lambda row: row.rise, default=None),
            )

        html = self._once(("standings", so_far), table)
        if entry and f'data-entry="{entry.pk}"' not in html:
            own_row = draw_afresh("matches/row.html", row=state.standings[entry.pk])
            html = mark_safe(html.replace("</tbody>", f"{own_row}</tbody>"))
        return marking(html, entry)

    def _hardest(self) -> SafeString:
        def drawn() -> SafeString:
            hands = self.match.closed_at and lessons.hardest(self.match.hands, self.state.players)
            return draw_afresh("matches/hardest.html", hands=hands) if hands else empty("hardest")

        return self._once("hardest", drawn)

    def _luck(self) -> SafeString:
        state = self.state
        if not self.match.closed_at or not state.revealed:
            return empty("luck")
        rows = [*state.standings.values(), *state.house]
        chart = ending.skill_and_winnings(rows, len(state.revealed))
        return draw_afresh("matches/luck.html", chart=chart)

    def _my_hands(self, viewer: Viewer) -> SafeString:
        match, entry = self.match, viewer.entry
        is_done = entry and not match.is_together and entry.last_finished == match.hand_count
        if not entry or not (is_done or match.closed_at):
            return empty("my-hands")
        attempts = enumerate(results.marked_attempts(match, entry), 1)
        drawn = [self._my_hand(number, attempt) for number, attempt in attempts if attempt]
        if not drawn:
            return empty("my-hands")
        return draw_afresh(
            "matches/my_hands.html",
            hands=mark_safe("".join(drawn)),
            practice=route(f"{match.rules['name']}-practice") if entry.given_up else "",
        )

    def _my_hand(self, number: int, attempt: Attempt) -> SafeString:
        def drawn() -> SafeString:
            hand, mine = self.match.hands[number], attempt.moves[0] if attempt.moves else None
            votes = lessons.votes(hand, self.state.first_moves(number), mine)
            return draw_afresh(
                "matches/my_hand.html",
                number=number,
                cards=hand.cards,
                up=hand.dealer[:1],
                attempt=attempt,
                mark=results.MARK_WORDS[attempt.mark],
                votes=draw("matches/vote_table.html", votes=votes),
                judged=draw(
                    "matches/judged.html", decisions=lessons.Decisions(hand, attempt.moves)
                ),
            )

        return self._once(("hand", number, attempt), drawn)

    def _grid(self) -> SafeString:
        cells = {
            mark: draw("matches/cell.html", mark=mark, sign=results.MARK_SIGNS[mark], words=words)
            for mark, words in results.MARK_WORDS.items()
        }
        rows = [
            (
                result.entry,
                self.state.hands_missed(result.entry),
                mark_safe("".join(cells[mark] for mark in result.marks)),
            )
            for result in results.results(self.match, self.state.players)
        ]
        if not rows:
            return empty("grid")
        return draw_afresh("matches/grid.html", match=self.match, rows=rows)
