"""Reads, and what one viewer may see."""
