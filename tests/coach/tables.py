"""Rounds written as text: the cards in the order they leave the shoe."""

from games.rules import blackjack
from games.rules.cards import DECK
from games.rules.hand import Move
from games.rules.shuffle import ListedShoe


def game_of(rules, cards, *moves, bets=(1000,)):
    game = blackjack.deal(rules, ListedShoe(cards.split(), rules.decks), bets)
    for move in moves:
        game = blackjack.play(game, game.turn, Move(move))
    return game


def last_cards(rules, cards, then="KS KH KD KC QS QH", seats=1):
    """A round from a deck that has only these cards left. `then` starts the next one."""
    discards = [card for card in DECK if card not in cards.split()]
    shoe = ListedShoe([*cards.split(), *then.split()], 2, discards)
    return blackjack.deal(rules, shoe, [1000] * seats)


def record_of(rules, cards, *seats):
    """Each seat is its bet, then its moves."""
    return {
        "format": 1,
        "game": "blackjack",
        "rules": rules,
        "cards": cards.split(),
        "seats": [{"bet": bet, "moves": moves} for bet, *moves in seats],
    }
