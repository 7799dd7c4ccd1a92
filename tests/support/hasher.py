from django.contrib.auth.hashers import MD5PasswordHasher
from django.db import connection


class QuickHasher(MD5PasswordHasher):
    """It fails any test that hashes in a transaction, where a real hash would hold up each move."""

    def encode(self, password, salt):
        ours = [block for block in connection.atomic_blocks if not block._from_testcase]
        assert not ours, "A password was hashed under the write lock."
        return super().encode(password, salt)
