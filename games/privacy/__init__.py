"""What the site stores about a person: the page that says so, and their copy of it."""
