import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django = get_wsgi_application()

# Models can be imported only once Django is set up.
from config.router import Router  # noqa: E402

application = Router(django)
