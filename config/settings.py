"""One set of settings, fit for production. docs/settings.md lists what an operator can change."""

from datetime import timedelta

import django_stubs_ext
from django.utils.functional import SimpleLazyObject

from config import database, environment, secret_key, smtp
from config.environment import BASE_DIR, IS_CHECKOUT
from games.server import https

django_stubs_ext.monkeypatch()

DEBUG = False
DATA_DIR = environment.data_dir()
# Lazy, so that commands which need no site create no data folder.
SECRET_KEY = SimpleLazyObject(secret_key.read)
DATABASES = {"default": database.read()}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

SITE_URL = environment.site_url()
NETWORK_URL = environment.network_url()
ALLOWED_HOSTS = environment.allowed_hosts()
CSRF_TRUSTED_ORIGINS = [SITE_URL] if SITE_URL else []
TRUSTED_PROXIES = environment.trusted_proxies()
RATE_LIMITS = environment.rate_limits()

SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SITE_URL.startswith("https:")
SECURE_SSL_HOST = SITE_URL.removeprefix("https://") if SECURE_SSL_REDIRECT else None
SECURE_REDIRECT_EXEMPT = ["^healthz$"]
SECURE_HSTS_SECONDS = https.hsts_seconds(SITE_URL)
# They ask for HSTS on subdomains and in browsers' built-in lists, which would bind other sites.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
if SECURE_SSL_REDIRECT and not SECURE_HSTS_SECONDS:
    SILENCED_SYSTEM_CHECKS.append("security.W004")
# Browsers ignore it over plain HTTP, and log an error for it.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if SESSION_COOKIE_SECURE else None

INSTALLED_APPS = [
    "games",
    "config.admin.AdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django_htmx",
    "axes",
]
MIDDLEWARE = [
    "games.server.https.assume_https",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "games.server.middleware.page_headers",
    "games.server.middleware.chosen_language",
    "games.server.database.refuse_replaced_database",
    "games.server.cookies.carry_over_sign_in",
    "games.server.limits.middleware.rate_limits",
    "games.server.middleware.admin_in_utc",
    "games.server.middleware.PassingTrouble",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "games.accounts.renewal.renew_sign_ins",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "games.accounts.sessions.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "games.server.pupils.PupilMiddleware",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "config.urls"
CSRF_FAILURE_VIEW = "games.common.error_pages.csrf_failure"

# In an installed copy, templates and static files lie inside the games app.
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"] if IS_CHECKOUT else [],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "games.common.tags",
                "games.tables.tags",
                "games.blackjack.tags",
                "games.history.tags",
                "django.templatetags.i18n",
                "django.templatetags.static",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "games.common.context.every_page",
                "games.moderation.context.notices",
            ],
        },
    }
]
STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [BASE_DIR / "static"] if IS_CHECKOUT else []
# Some disks, such as exFAT ones, refuse to set them.
FILE_UPLOAD_PERMISSIONS = None
STORAGES = {"staticfiles": {"BACKEND": "games.server.assets.Storage"}}

AUTH_USER_MODEL = "games.User"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "games.accounts.backends.SuspensionBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
LOGIN_URL = "login"
LOGIN_REDIRECT_URL = "home"
SESSION_ENGINE = "games.accounts.sessions"
# A guest's bankroll lasts as long as this cookie, which is renewed with use.
SESSION_COOKIE_AGE = int(timedelta(days=365).total_seconds())
# A server adds the site's own suffix to these names, and to those of the session and CSRF cookies.
MESSAGES_COOKIE_NAME = "messages"
WORDS_COOKIE_NAME = "words"
GUESTS_COOKIE_NAME = "guests"
MESSAGE_STORAGE = "games.server.cookies.MessageStorage"

# By name and address together: a class of 40 shares one address.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=5)
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_USERNAME_CALLABLE = "games.accounts.sessions.throttled_name"
AXES_LOCKOUT_CALLABLE = "games.accounts.views.locked_out"
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False
AXES_VERBOSE = False
AXES_CLIENT_IP_CALLABLE = "games.server.limits.callers.address_of"
# Kept out of the log: people type their password there by mistake.
AXES_SENSITIVE_PARAMETERS = ["username"]

_mail = smtp.read_server(SITE_URL)
EMAIL_HOST, EMAIL_PORT = _mail.host, _mail.port
EMAIL_HOST_USER, EMAIL_HOST_PASSWORD = _mail.user, _mail.password
EMAIL_USE_TLS, EMAIL_USE_SSL = _mail.scheme == "smtp+tls", _mail.scheme == "smtps"
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = SERVER_EMAIL = smtp.read_sender(SITE_URL)
PASSWORD_RESET_TIMEOUT = 3600

# Of commands, the admin panel, and any sentence that a catalogue lacks.
LANGUAGE_CODE = "en"
LANGUAGES = environment.languages()
# For a browser that asks only for languages that the site does not have.
USUAL_LANGUAGE = environment.language()
LOCALE_PATHS = [environment.LOCALE_DIR]
LANGUAGE_COOKIE_AGE, LANGUAGE_COOKIE_SECURE = SESSION_COOKIE_AGE, SESSION_COOKIE_SECURE
LANGUAGE_COOKIE_HTTPONLY, LANGUAGE_COOKIE_SAMESITE = True, "Lax"
TIME_ZONE = environment.time_zone()

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {"()": "games.server.logs.OneLine"}},
    "handlers": {
        "out": {"class": "logging.StreamHandler", "stream": "ext://sys.stdout", "formatter": "line"}
    },
    "root": {"handlers": ["out"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        # A flood of refusals must not become a flood of lines: the limits log their own.
        "django.request": {"filters": [lambda event: getattr(event, "status_code", 0) != 429]},
        "games": {"level": "INFO"},
    },
}
