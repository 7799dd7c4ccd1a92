"""The controls that every room's host has, by a table's key. Each gives the table afterwards."""

from games.rooms import host
from games.tables.state import load_table


def _at_a_table(control):
    def use(table_key, *arguments):
        control(table_key.tables.get(), *arguments)
        return load_table(table_key)

    return use


close = _at_a_table(host.close)
let_back = _at_a_table(host.let_back)
remove = _at_a_table(host.remove)
set_locked = _at_a_table(host.set_locked)
set_name_hidden = _at_a_table(host.set_name_hidden)
