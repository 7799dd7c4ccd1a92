"""Index plays: the moves that a true count changes. See docs/training.md."""
