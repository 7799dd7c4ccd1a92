"""The real settings, on a throw-away data folder and with quick password hashing."""

import atexit
import os
import shutil
import tempfile

os.environ["TENSPOT_DATA"] = tempfile.mkdtemp(prefix="tenspot-test-")
atexit.register(shutil.rmtree, os.environ["TENSPOT_DATA"], ignore_errors=True)
os.environ["TENSPOT_RATE_LIMITS"] = "off"
os.environ.pop("TENSPOT_URL", None)
os.environ.pop("TENSPOT_SMTP_URL", None)
os.environ.pop("TENSPOT_TIME_ZONE", None)

from config.settings import *  # noqa: E402, F403
from config.settings import DATA_DIR, DATABASES  # noqa: E402

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, which threads and a real server can share with the test.
    DATABASES["default"]["TEST"] = {"NAME": DATABASES["default"]["NAME"]}
else:
    DATABASES["default"]["TEST"] = {"NAME": f"test_tenspot_{os.getpid()}"}

PASSWORD_HASHERS = [
    "tests.support.hasher.QuickHasher",
    "django.contrib.auth.hashers.PBKDF2PasswordHasher",
]
# Apart from the files that a test's server collects.
STATIC_ROOT = DATA_DIR / "uncollected"
STATIC_ROOT.mkdir()
