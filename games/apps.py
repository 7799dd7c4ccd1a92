from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in


class GamesConfig(AppConfig):
    name = "games"
    verbose_name = "Card room"

    def ready(self) -> None:
        # Not at the top: this module is loaded before the models.
        from games.accounts import renewal, signals
        from games.blackjack.game import Blackjack
        from games.guess.game import GuessANumber
        from games.learning import accounts as learning
        from games.matches import accounts as matches
        from games.tables import accounts as tables
        from games.tables.game import register

        register(Blackjack())
        register(GuessANumber())
        user_logged_in.connect(renewal.note_sign_in)
        signals.guest_renamed.connect(tables.follow_rename)
        signals.guest_renamed.connect(matches.follow_rename)
        signals.guest_signed_in.connect(tables.bring_along)
        signals.guest_signed_in.connect(matches.bring_along)
        signals.guest_signed_in.connect(learning.bring_along)
        signals.player_leaving.connect(tables.leave_all)
        signals.player_leaving.connect(matches.withdraw)
        signals.player_leaving.connect(learning.forget_training)
        signals.data_deleted.connect(tables.erase_name)
        signals.data_deleted.connect(matches.erase_name)
