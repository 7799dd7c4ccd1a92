from games.models import ChatMessage, Player
from games.rules.errors import Refusal
from games.rules.typed import read_text
from games.selectors.scene import Address, Scene
from games.selectors.seating import why_cannot_chat
from games.services.dealer.flow import changing
from games.services.errors import Stale
from games.services.transactions import one_time_key

MAX_LENGTH = 200


def say(address: Address, player: Player, text: str, key: str) -> Scene:
    key = one_time_key(f"chat:{address.code}", player, key)
    line = read_text(text, what="A message", most=MAX_LENGTH)
    with changing(address) as scene:
        if reason := why_cannot_chat(scene, player):
            raise Refusal(reason)
        if ChatMessage.objects.filter(key=key).exists():
            raise Stale("That message was already sent.")
        ChatMessage.objects.create(
            table=scene.table, player=player, key=key, text=line, created_at=scene.now
        )
    return scene
