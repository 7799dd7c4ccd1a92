"""The queue of reports, and the sanctions that are in force."""

from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import Count, QuerySet
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.response import TemplateResponse
from django.urls import reverse

from games.accounts import sanctions
from games.admin.actions import people, reports
from games.admin.actions.staff_action import SETTLE_REPORTS, StaffAction
from games.admin.columns import link
from games.admin.forms import SanctionForm
from games.admin.guards import ReadOnlyAdmin
from games.admin.operations import OperatedAdmin, Operation, staff_of
from games.common.errors import Stale
from games.models.moderation import Outcome, Report, Sanction
from games.rules.errors import Refusal
from games.rules.typed import is_id

REPORTS_SHOWN = 50


@admin.register(Report)
class ReportAdmin(ReadOnlyAdmin):
    more_permissions = [SETTLE_REPORTS]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Report]:
        visible = reports.reports_for(staff_of(request)).order_by("pk")
        return visible.select_related("reporter", "reported").prefetch_related("lines")

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return self._queue(request, self.get_queryset(request).filter(outcome=""), "Reports")

    def change_view(
        self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        """The log links here."""
        if not is_id(object_id):
            raise Http404
        chosen = self.get_queryset(request).filter(pk=object_id)
        return self._queue(request, chosen, f"Report {object_id}")

    def _queue(self, request: HttpRequest, rows: QuerySet[Report], title: str) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        may_settle, forms = request.user.has_perm(SETTLE_REPORTS), {}
        if request.method == "POST":
            if not may_settle:
                raise PermissionDenied
            number = request.POST.get("report", "")
            forms[number] = SanctionForm(request.POST, auto_id=f"%s-{number}")
            if self._settle(request, number, forms[number]):
                return HttpResponseRedirect(reverse("admin:games_report_changelist"))
        cards: dict[object, dict[str, Any]] = {}
        for report in rows[:REPORTS_SHOWN]:
            form = forms.get(str(report.pk)) or SanctionForm(auto_id=f"%s-{report.pk}")
            card: dict[str, Any] = {"report": report, "form": form, "reporters": []}
            card = cards.setdefault((report.reported_id, report.name, report.text), card)
            card["reporters"].append(report.reporter)
        _add_histories(list(cards.values()))
        context = {
            **self.admin_site.each_context(request),
            "title": title,
            "cards": cards.values(),
            "may_settle": may_settle,
            "has_more": rows.count() > REPORTS_SHOWN,
        }
        return TemplateResponse(request, "admin/games/report/queue.html", context)

    def _settle(self, request: HttpRequest, number: str, form: SanctionForm) -> bool:
        """False if the form has an error to show."""
        staff, choice = staff_of(request), request.POST.get("outcome", "")
        report = self.get_queryset(request).filter(pk=number).first() if is_id(number) else None
        try:
            if report is None or report.outcome:
                raise Stale("That report has already been settled, or is no longer there.")
            if choice not in Outcome.values:
                raise Refusal("Choose what to do with one of the buttons.")
            outcome, remark = Outcome(choice), ""
            if outcome == Outcome.DISMISS:
                reports.dismiss(staff, report)
            elif form.is_valid():
                action = StaffAction(staff, form.cleaned_data["reason"])
                remark = reports.uphold(action, report, outcome, form.cleaned_data["length"])
            else:
                return False
        except Stale as stale:
            messages.warning(request, str(stale))
        except Refusal as refusal:
            form.add_error(None, str(refusal))
            return False
        else:
            messages.success(request, f"{report} is settled: {outcome.label}. {remark}")
        return True


def _add_histories(cards: list[dict[str, Any]]) -> None:
    """What has been done about each person before, which decides how long is fair."""
    players = [card["report"].reported_id for card in cards]
    upheld = Report.objects.filter(reported__in=players).exclude(outcome__in=["", Outcome.DISMISS])
    counts = dict(upheld.values_list("reported").annotate(Count("pk")))
    in_force = list(sanctions.in_force().filter(player__in=players))
    for card, player in zip(cards, players, strict=True):
        card["upheld"] = counts.get(player, 0)
        card["sanctions"] = [sanction for sanction in in_force if sanction.player_id == player]


@admin.register(Sanction)
class SanctionAdmin(OperatedAdmin, ReadOnlyAdmin):
    list_display = ("kind", link("player"), "ends", "reason", "created_at")
    search_fields = ["player__name", "reason"]
    operations = [
        Operation(
            "lift",
            "Lift",
            "It ends now. An account that was renamed gets its own name back.",
            SETTLE_REPORTS,
            people.lift,
        )
    ]

    def permissions_used(self) -> list[str]:
        return []

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm(SETTLE_REPORTS)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Sanction]:
        rows = sanctions.in_force().select_related("player")
        return rows if staff_of(request).is_superuser else rows.exclude(player__user__is_staff=True)

    @admin.display(ordering="ends_at")
    def ends(self, sanction: Sanction) -> str:
        return sanctions.time_in_words(sanction.ends_at) if sanction.ends_at else "Never"

    def describe(self, row: Sanction) -> str:
        return f"{row.player}: {row.get_kind_display()}"
