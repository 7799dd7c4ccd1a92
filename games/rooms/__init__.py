"""What shared tables, races and matches have in common."""
