"""Which permissions are offered, what they open, and how a grant is logged."""

import json
from functools import reduce
from operator import or_
from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Permission
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from games.rules.typed import is_id

SWITCHES = ("is_staff", "is_superuser")
LISTS = ("groups", "user_permissions", "permissions")


def viewable(request: HttpRequest) -> frozenset[str]:
    """The names of the models whose pages this member of staff may open."""
    pages = admin.site._registry.values()
    return frozenset(str(one.opts.model_name) for one in pages if one.has_view_permission(request))


def offered_permissions() -> QuerySet[Permission]:
    """Django makes four for every table, and the panel asks for few of them."""
    pages = admin.site._registry.values()
    names = (name.split(".") for one in pages for name in one.permissions_used())  # type: ignore[attr-defined]
    wanted = (Q(content_type__app_label=app, codename=codename) for app, codename in names)
    return Permission.objects.filter(reduce(or_, wanted))


class _RowsField(forms.ModelMultipleChoiceField[Any]):
    def clean(self, value: Any) -> Any:
        # Django would pass SQLite a number that overflows.
        if not all(map(is_id, value or ())):
            raise forms.ValidationError("Choose from the list.")
        return super().clean(value)


class GrantingAdmin(admin.ModelAdmin[Any]):
    """For a page whose form gives and takes rights."""

    def formfield_for_manytomany(self, db_field: Any, request: Any = None, **kwargs: Any) -> Any:
        if db_field.related_model is Permission:
            kwargs["queryset"] = offered_permissions().select_related("content_type")
        return super().formfield_for_manytomany(db_field, request, form_class=_RowsField, **kwargs)

    def construct_change_message(self, request: HttpRequest, form: Any, *args: Any) -> Any:
        usual = super().construct_change_message(request, form, *args)
        if not (grants := _grants_in_words(form)):
            return usual
        return f"{LogEntry(change_message=json.dumps(usual)).get_change_message()} {grants}"


def _grants_in_words(form: forms.BaseForm) -> str:
    before, after = _rights(form, form.initial), _rights(form, form.cleaned_data)
    changes = (("Gave", after - before), ("Took away", before - after))
    return " ".join(f"{verb}: {', '.join(sorted(names))}." for verb, names in changes if names)


def _rights(form: forms.BaseForm, values: Any) -> set[str]:
    rights = {
        str(form[name].label) for name in SWITCHES if name in form.fields and values.get(name)
    }
    for name in set(LISTS) & set(form.fields):
        for one in values.get(name, ()):
            rights.add(one.name if isinstance(one, Permission) else f"the group {one}")
    return rights
