"""Tables with computer players, for tests."""

from games.rooms import clock
from games.tables import host
from games.tables.state import load_table


def add_computers(table_key, player, *styles):
    for style in styles:
        changes = load_table(table_key).computers.changes
        host.add_computer(table_key, player, str(changes), style)
    return table_key


def let_computers_move(table_key, wait):
    """Runs the clock until no computer is pausing."""
    while (state := load_table(table_key)).table.computer_deadline:
        wait(state.table.computer_deadline - state.now)
        clock.meet_deadlines()
    return state
