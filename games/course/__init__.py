"""The course for beginners at /learn/: one engine, and a file of data for each lesson."""
