"""The exact coach: pure arithmetic over the rules. See docs/coach.md."""
