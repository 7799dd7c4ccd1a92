"""Classes: the roster, cards, set work and the gradebook."""
