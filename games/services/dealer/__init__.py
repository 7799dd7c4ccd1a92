"""Runs a table that is already locked. Only the other services call this."""
