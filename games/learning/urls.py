from django.urls import path, re_path

from games.learning.counting.views import counts, course, exercise
from games.learning.hints.views import edge, hint
from games.learning.leaderboard.views import leaderboard
from games.learning.odds.views import odds
from games.learning.practice.views import practice
from games.learning.reviews.views import verdict
from games.learning.stats.views import stats
from games.models import GameKind
from games.models.tokens import CODE_IN_ROUTE as CODE

urlpatterns = [
    re_path(f"^coach/verdict/{CODE}/$", verdict, name="verdict"),
    path("coach/hint/blackjack/", hint, {"game": GameKind.CLASSIC}, name="classic-hint"),
    path("coach/hint/blackjack/casino/", hint, {"game": GameKind.CASINO}, name="casino-hint"),
    re_path(f"^coach/hint/t/{CODE}/$", hint, name="table-hint"),
    path("coach/edge/blackjack/casino/", edge, name="casino-edge"),
    re_path(f"^coach/edge/t/{CODE}/$", edge, name="table-edge"),
    path("stats/", stats, name="stats"),
    path("leaderboard/", leaderboard, name="leaderboard"),
    path("practice/", practice, {"game": GameKind.CLASSIC}, name="classic-practice"),
    path("practice/casino/", practice, {"game": GameKind.CASINO}, name="casino-practice"),
    path("practice/counts/", counts, name="counts"),
    path("practice/counting/", course, name="counting"),
    path("practice/counting/<slug:key>/", exercise, name="counting-exercise"),
    path("odds/", odds, name="odds"),
]
