import secrets
from datetime import datetime
from itertools import cycle, islice
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from games.classes.gradebook import Gradebook
from games.classes.mistakes import commonest_mistakes
from games.classes.roster import current_pupils
from games.coach.set_hands import SetHand
from games.coach.typed_hands import deal_hands, read_hands
from games.common.fields import PickField, ReadField
from games.course.lessons import LESSONS
from games.matches.forms import TOPICS, ClosingTimeField, OpenMatchForm, check_closing_time
from games.matches.services import USUAL_HOMEWORK
from games.models.classes import MAX_NAME_LENGTH, Classroom
from games.rules.errors import Refusal
from games.rules.typed import read_text

MISTAKES = "mistakes"


class SetMatchForm(OpenMatchForm):
    visibility = None
    topic = PickField(
        {**TOPICS, MISTAKES: gettext_lazy("What this class most often got wrong")},
        label=gettext_lazy("A topic"),
    )

    def __init__(self, classroom: Classroom, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, auto_id="match_%s", **kwargs)
        self._classroom = classroom

    def chosen_hands(self) -> list[SetHand]:
        if self.cleaned_data["topic"] != MISTAKES:
            return super().chosen_hands()
        count, classroom = self.cleaned_data["rounds"], self._classroom
        goes = Gradebook(classroom, current_pupils(classroom)).goes()
        if not (mistakes := commonest_mistakes(goes, count)):
            raise Refusal("This class has got nothing wrong yet. Choose another topic.")
        lines = islice(cycle(mistake.typed for mistake in mistakes), count)
        return deal_hands(self.chosen_rules(), read_hands("\n".join(lines)), secrets.randbelow)


class SetLessonsForm(forms.Form):
    lessons = forms.MultipleChoiceField(
        choices=lambda: [(key, lesson.title) for key, lesson in LESSONS.items()],
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": gettext_lazy("Tick at least one lesson.")},
    )
    title = ReadField(
        lambda text: read_text(text, what=_("A name"), most=MAX_NAME_LENGTH),
        default="",
        label=gettext_lazy("Name"),
        widget=forms.TextInput({"placeholder": gettext_lazy("Optional")}),
    )
    due = ClosingTimeField(
        required=False,
        label=pgettext_lazy("a field for a date", "Due"),
        help_text=gettext_lazy("Left empty, in 7 days."),
    )

    def clean_lessons(self) -> list[str]:
        return [key for key in LESSONS if key in self.cleaned_data["lessons"]]

    def clean_due(self) -> datetime:
        return check_closing_time(self.cleaned_data["due"] or timezone.now() + USUAL_HOMEWORK)
