"""Fills a site with made-up players who play real rounds through the services."""
