"""Event streams, the wake-up between processes, the turn clock and other background work."""
