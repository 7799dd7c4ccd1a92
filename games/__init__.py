import os

# NumPy reads this when it is first imported. The coach's matrix products are small, and more
# threads would only spin on the cores that serve players.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
