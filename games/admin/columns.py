"""Columns that several lists share. They serve as a page's read-only fields too."""

from collections.abc import Callable
from typing import Any

from django.contrib import admin
from django.db.models import Model
from django.urls import reverse
from django.utils.html import format_html, format_html_join

from games.rules.money import dollars, signed_dollars

Column = Callable[[Any], str]


def admin_url(row: Model) -> str:
    return reverse(f"admin:games_{row._meta.model_name}_change", args=[row.pk])


def money(field: str, label: str = "", *, signed: bool = False) -> Column:
    def amount(row: Model) -> str:
        spell = signed_dollars if signed else dollars
        return format_html('<span class="amount">{}</span>', spell(getattr(row, field) or 0))

    return _named(amount, field, label, ordering=field)


def link(field: str, label: str = "") -> Column:
    def to_page(row: Model) -> str:
        other = getattr(row, field, None)
        return format_html('<a href="{}">{}</a>', admin_url(other), other) if other else "-"

    return _named(to_page, field, label)


def lists(parameter: str, **labels: str) -> Column:
    """Links to the named models' lists, narrowed to this row."""

    def to_lists(row: Model) -> str:
        links = (
            (reverse(f"admin:games_{model}_changelist"), parameter, row.pk, label)
            for model, label in labels.items()
        )
        return format_html_join(" · ", '<a href="{}?{}={}">{}</a>', links)

    return _named(to_lists, "see_also", "")


def _named(column: Column, field: str, label: str, ordering: str | None = None) -> Column:
    # Django makes a CSS class of the name.
    column.__name__ = f"{column.__name__}_{field}"
    return admin.display(description=label or field.replace("_", " "), ordering=ordering)(column)
