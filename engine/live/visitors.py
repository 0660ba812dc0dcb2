"""Ids for visitors who have no account. They are signed, so any worker knows one, and none is stored."""

import hmac
import secrets

from engine.live.database import Database

MIGRATIONS = ["CREATE TABLE visitor_key (id BIGINT PRIMARY KEY, secret TEXT NOT NULL)"]
_HALF = 32  # hex digits


class VisitorIds:
    def __init__(self, database: Database) -> None:
        database.migrate("visitors", MIGRATIONS)
        database.execute(
            "INSERT INTO visitor_key VALUES (1, ?) ON CONFLICT (id) DO NOTHING", [secrets.token_hex(32)]
        )
        self._key = bytes.fromhex(database.execute("SELECT secret FROM visitor_key")[0][0])

    def keep_or_issue(self, claimed: object) -> str:
        """The claimed id if it was issued here, and else a new one."""
        is_text = isinstance(claimed, str) and claimed.isascii()
        if is_text and hmac.compare_digest(str(claimed), self._signed(str(claimed)[:_HALF])):
            return str(claimed)
        return self._signed(secrets.token_hex(_HALF // 2))

    def _signed(self, nonce: str) -> str:
        return nonce + hmac.new(self._key, nonce.encode(), "sha256").hexdigest()[:_HALF]
