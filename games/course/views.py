from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.accounts.switching import become_guest
from games.common.errors import Stale
from games.common.requests import go_to, is_htmx, page_or_form, viewer
from games.common.site import site_settings
from games.course import engine, selectors, services, visit
from games.course.context import finish_context, path_context, step_context
from games.course.glossary import earlier_words
from games.course.lesson import Lesson
from games.course.lessons import LESSONS
from games.rules.errors import Refusal


@require_safe
def learn(request: HttpRequest) -> HttpResponse:
    return render(request, "course/path.html", path_context(viewer(request), _path(request)))


@page_or_form
def lesson_page(request: HttpRequest, key: str) -> HttpResponse:
    if key not in LESSONS:
        raise Http404
    lesson, context = LESSONS[key], dict[str, Any]()
    if request.method == "POST":
        try:
            _press(request, lesson)
        except Stale as stale:
            context["notice"] = str(stale)
        except Refusal as refusal:
            context.update(error=str(refusal), typed=request.POST.get("answer", ""))
        if not is_htmx(request) and "error" not in context:
            return go_to(request, lesson.url)

    player = viewer(request)
    progress = (
        selectors.progress_of(player, lesson) if player else visit.progress_of(request, lesson)
    )
    run = selectors.run_of(progress, lesson)
    context.update(lesson=lesson, step=selectors.form_step(progress))
    if run.has_finished(lesson):
        if is_htmx(request):
            return go_to(request, lesson.url)
        context |= finish_context(lesson, run, _path(request))
        return render(request, "course/finished.html", context)
    context |= step_context(lesson, run)
    context["answer_control"] = (
        engine.ANSWER if player or visit.has_begun(request) else engine.BEGIN
    )
    if is_htmx(request):
        return render(request, "course/step.html", context)
    return render(request, "course/lesson.html", {**context, "words": earlier_words(lesson)})


def _press(request: HttpRequest, lesson: Lesson) -> None:
    form = request.POST
    sent = services.Press(form.get("do", ""), form.get("step", ""), form.getlist("answer"))
    if player := viewer(request):
        services.press(player, lesson, sent)
    elif not visit.has_begun(request) and sent.control != engine.BEGIN:
        raise Stale
    elif site_settings().guests_open and not visit.has_begun(request):
        become_guest(request, "", lambda guest: services.press(guest, lesson, sent))
    else:
        progress = visit.progress_of(request, lesson)
        services.advance(progress, lesson, sent)
        visit.keep(request, progress)


def _path(request: HttpRequest) -> list[selectors.Stop]:
    player = viewer(request)
    return selectors.path_of(
        selectors.all_progress(player) if player else visit.all_progress(request)
    )
