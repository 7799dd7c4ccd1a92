"""The only writers: one function, one transaction, one thing a person does."""
