from django.urls import path, re_path

from games.classes.views import classes, marks, teaching
from games.models.tokens import CODE_IN_ROUTE as CODE

urlpatterns = [
    path("classes/", classes.class_list, name="classes"),
    re_path(f"^c/{CODE}/$", classes.class_page, name="class"),
    re_path(rf"^c/{CODE}\.csv$", marks.sheet, name="class-sheet"),
    re_path(f"^c/{CODE}/gradebook/$", marks.gradebook_page, name="gradebook"),
    re_path(f"^c/{CODE}/mistakes/(?P<place>[1-5])/$", marks.mistake_page, name="class-mistake"),
    re_path(f"^c/{CODE}/pupils/(?P<pk>[0-9]{{1,18}})/$", marks.pupil_page, name="class-pupil"),
    re_path(f"^c/{CODE}/erase/$", teaching.erase_page, name="class-erase"),
]
