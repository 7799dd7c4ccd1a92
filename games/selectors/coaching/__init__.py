"""What the coach's pages show."""
