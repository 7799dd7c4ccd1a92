"""The coach's stored reviews, and their totals."""
