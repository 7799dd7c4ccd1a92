"""The figures of the admin's stats. They read totals, never the rounds or the ledger."""
