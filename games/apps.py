from collections.abc import Callable

from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.dispatch import Signal


class GamesConfig(AppConfig):
    name = "games"
    verbose_name = "Card room"

    def ready(self) -> None:
        # Not at the top: this module is loaded before the models.
        from games.accounts import renewal, signals
        from games.blackjack import dealer as blackjack_dealer
        from games.blackjack.showing import BlackjackShowing
        from games.classes import ending as classes
        from games.classes import joining
        from games.course import accounts as course
        from games.guess import dealer as guess_dealer
        from games.guess.showing import GuessShowing
        from games.learning import accounts as learning
        from games.matches import daily
        from games.matches.kind import Matches
        from games.models import GameKind, Match, Table
        from games.models.kinds import BLACKJACK_GAMES
        from games.moderation import accounts as moderation
        from games.rooms import accounts as rooms
        from games.rooms.kinds import KINDS
        from games.rooms.views import OTHER_CODES
        from games.tables import accounts as tables
        from games.tables.kind import Tables
        from games.tables.showing import SHOWINGS
        from games.tables.state import DEALERS

        KINDS.update({Table: Tables(), Match: Matches()})
        OTHER_CODES[:] = joining.answer_card, joining.answer_class_code
        for game in BLACKJACK_GAMES:
            DEALERS[game], SHOWINGS[game] = blackjack_dealer, BlackjackShowing()
        DEALERS[GameKind.GUESS], SHOWINGS[GameKind.GUESS] = guess_dealer, GuessShowing()

        receivers: dict[Signal, list[Callable[..., None]]] = {
            user_logged_in: [renewal.note_sign_in, course.keep_visit],
            user_logged_out: [tables.end_sessions_on_sign_out],
            signals.guest_renamed: [rooms.follow_rename],
            signals.guest_signed_in: [
                rooms.bring_along,
                daily.bring_along,
                learning.bring_along,
                course.bring_along,
                moderation.bring_along,
            ],
            signals.player_suspended: [rooms.withdraw, tables.end_own_sessions],
            signals.sanctions_changed: [tables.show_sanctions],
            signals.renamed_by_staff: [rooms.replace_name],
            signals.player_leaving: [
                classes.leave_classes,
                rooms.withdraw,
                tables.leave,
                learning.forget_training,
                course.forget_lessons,
                moderation.forget,
            ],
            # Reports come first, while the rooms still hold the names to look for.
            signals.data_deleted: [
                moderation.erase,
                rooms.erase_name,
                tables.erase_name,
                classes.forget_enrolments,
            ],
        }
        for signal, functions in receivers.items():
            for function in functions:
                signal.connect(function)
