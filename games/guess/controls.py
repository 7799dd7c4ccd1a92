from games.guess import services
from games.guess.race import services as races
from games.tables.showing import Control, SubmittedForm
from games.tables.state import TableState


def _answer(form: SubmittedForm) -> TableState:
    # `reply` comes from the buttons that stand for a typed answer.
    text, is_button = form["reply"] or form["answer"], bool(form["reply"])
    state, taken = services.answer(*form.at, text, form["seed"], is_button=is_button)
    form.keep_typed = not taken
    return state


ALONE: dict[str, Control] = {
    "answer": _answer,
    "give-up": lambda form: services.give_up(*form.at),
}

IN_A_RACE: dict[str, Control] = {
    "answer": lambda form: races.guess(*form.at, form["answer"]),
    "give-up": lambda form: races.give_up(*form.at),
    "rematch": lambda form: races.rematch(*form.at, form["seed"]),
    "start": lambda form: races.start_race(*form.at),
}
