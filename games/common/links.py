"""Links to tables, matches and rounds, as chat apps and people mangle them."""

import re
import unicodedata
from urllib.parse import unquote

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.views.decorators.csrf import csrf_exempt

# By the first part of the path.
ROUTES = {"t": "table", "m": "match", "c": "class", "rounds": "round"}
# And by what follows the code.
ENDINGS = {
    "class": {".csv": "class-sheet"},
    "round": {".json": "record"},
    "match": {".json": "match-record", ".csv": "match-sheet", "/screen": "match-screen"},
}

# Spaces and hyphens come from a line break. After the code comes the rest of the sentence.
_LINK = re.compile(rf"\W*({'|'.join(ROUTES)})\W*((?:[a-z2-7][\s-]*){{23}}[a-z2-7])(?![a-z\d])(.*)")


class MangledLink:
    """A path converter that gives the clean address, and matches only if there is one."""

    regex = r"[\s\S]{1,500}"

    def to_python(self, path: str) -> str:
        plain = unicodedata.normalize("NFKC", unquote(path)).lower()
        seen = "".join(char for char in plain if unicodedata.category(char) not in ("Cf", "Mn"))
        if not (link := _LINK.match(seen)):
            raise ValueError(path)
        route, code = ROUTES[link[1]], re.sub(r"[\s-]", "", link[2])
        endings = ENDINGS.get(route, {}).items()
        route = next((name for ending, name in endings if link[3].startswith(ending)), route)
        return reverse(route, args=[code])

    def to_url(self, address: str) -> str:
        return address


@csrf_exempt
def mend_link(request: HttpRequest, address: str) -> HttpResponse:
    # A redirect would drop a form without a word.
    if request.method not in ("GET", "HEAD"):
        raise Http404
    return HttpResponseRedirect(f"{address}?{request.GET.urlencode()}".removesuffix("?"))
