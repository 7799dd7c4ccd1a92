"""A class's pages. Each finds its class through `lookups`, which asks who may see it."""
