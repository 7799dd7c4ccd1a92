from games.guess import services
from games.guess.race import services as races
from games.tables.showing import Control, SubmittedForm
from games.tables.state import TableState


def _answer(form: SubmittedForm) -> TableState:
    # `reply` comes from the buttons that stand for a typed answer.
    state, taken = services.answer(*form.at, form["reply"] or form["answer"], form["seed"])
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
