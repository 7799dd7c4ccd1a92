"""Puts the codes and figures of the rules and the coach into the viewer's language."""
