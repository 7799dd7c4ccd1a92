from typing import Any

from django.contrib import admin
from django.contrib.admin.models import DELETION
from django.http import HttpRequest

from games.admin.actions.staff_action import StaffAction
from games.admin.operations import OperatedAdmin, Operation
from games.common.requests import link_to_share
from games.common.transactions import writing
from games.models.moderation import Invitation

WITHDRAW_INVITATIONS = "games.delete_invitation"


def withdraw(action: StaffAction, invitation: Invitation) -> None:
    action.require(WITHDRAW_INVITATIONS)
    with writing():
        action.log(invitation, "Withdrew the invitation", DELETION)
        Invitation.objects.filter(pk=invitation.pk).delete()


@admin.register(Invitation)
class InvitationAdmin(OperatedAdmin):
    change_list_template = "admin/games/invitation/list.html"
    more_permissions = ["games.add_invitation"]
    operations = [
        Operation(
            "withdraw",
            "Withdraw the link",
            "Nobody can sign up with it any more. The accounts that it made stay.",
            WITHDRAW_INVITATIONS,
            withdraw,
        )
    ]

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """Whoever makes a link has to read it."""
        return super().has_view_permission(request, obj) or self.has_add_permission(request)

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_list_display(self, request: HttpRequest) -> list[Any]:
        def link(invitation: Invitation) -> str:
            return link_to_share(request, invitation.path)

        return ["label", link, "sign_ups", "created_at"]
