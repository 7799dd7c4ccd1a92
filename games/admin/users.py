"""Who can sign in, and the groups that give staff their rights."""

from typing import Any

from django.contrib import admin
from django.contrib.auth import admin as auth
from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import Group
from django.forms import ModelForm
from django.http import HttpRequest, HttpResponse

from games.accounts.forms import SignUpForm
from games.accounts.services import player_of
from games.admin.actions import people
from games.admin.actions.staff_action import DELETE_ACCOUNTS, may_manage
from games.admin.columns import for_viewer, link
from games.admin.guards import GuardedAdmin
from games.admin.operations import OperatedAdmin, Operation, staff_of
from games.admin.rights import GrantingAdmin
from games.common.transactions import writing
from games.models import User

_POWERS = ("is_staff", "is_superuser", "groups", "user_permissions")
_PLAYER = link("player")


@admin.register(User)
class UserAdmin(OperatedAdmin, GrantingAdmin, auth.UserAdmin[User]):
    list_display = ("username", _PLAYER, "email", "is_active", "is_staff", "last_login")
    list_filter = ("is_active", "is_staff", "is_superuser")
    list_select_related = ["player"]
    search_fields = ("username", "email", "player__name")
    more_permissions = ["games.add_user", "games.change_user"]
    add_form = SignUpForm
    add_fieldsets = [(None, {"fields": ["username", "password1", "password2", "email"]})]
    operations = [
        Operation(
            "delete",
            "Delete the account",
            "Open hands hold and settle. The account and its chat are removed for good; "
            "its rounds and ledger stay, without the name.",
            DELETE_ACCOUNTS,
            people.delete_account,
        )
    ]

    def get_fieldsets(self, request: HttpRequest, obj: User | None = None) -> Any:
        if obj is None:
            return self.add_fieldsets
        password = ["password"] if self.has_change_permission(request, obj) else []
        account = for_viewer(["username", _PLAYER, *password, "email", "is_active"], request)
        return [
            (None, {"fields": account}),
            ("Permissions", {"fields": _POWERS}),
            ("Dates", {"fields": ["date_joined", "last_login"]}),
        ]

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> list[Any]:
        if obj is None:
            return []
        fixed = for_viewer(["username", _PLAYER, "is_active", "date_joined", "last_login"], request)
        # So that nobody grants themselves more, and the last superuser stays one.
        may_grant = staff_of(request).is_superuser and obj != request.user
        return fixed if may_grant else [*fixed, *_POWERS]

    def has_add_permission(self, request: HttpRequest) -> bool:
        # Django's page asks for both.
        return super().has_add_permission(request) and self.has_change_permission(request)

    def has_change_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        """Whoever could set a colleague's password could take their permissions."""
        return may_manage(staff_of(request), obj) and super().has_change_permission(request, obj)

    def may_act_on(self, request: HttpRequest, row: User) -> bool:
        return row != request.user and may_manage(staff_of(request), row)

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if request.method != "POST" or not self.has_add_permission(request):
            return super().add_view(request, *args, **kwargs)
        # Hashing is slow by design, so it comes before the lock that every move waits for.
        request.new_password_hash = make_password(request.POST.get("password1", ""))  # type: ignore[attr-defined]
        # Django's user admin opens a transaction of its own before changeform_view.
        with writing():
            return super().add_view(request, *args, **kwargs)

    def save_form(self, request: HttpRequest, form: Any, change: bool) -> Any:
        if change:
            return super().save_form(request, form, change)
        form.instance.password = request.new_password_hash  # type: ignore[attr-defined]
        # The form's own `save` would hash the password again.
        return ModelForm.save(form, commit=False)

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        player_of(obj)


admin.site.unregister(Group)


@admin.register(Group)
class GroupAdmin(GuardedAdmin, GrantingAdmin, auth.GroupAdmin):
    """Whoever could change their own group could give themselves any permission."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return bool(request.user.is_superuser)

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return bool(request.user.is_superuser)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return bool(request.user.is_superuser)
