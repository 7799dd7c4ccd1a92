"""Adds to the daily totals. Only games.services.totals calls this, under its lock."""
