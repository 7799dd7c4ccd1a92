"""Daily totals, for the admin's stats."""
