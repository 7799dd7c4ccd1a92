from typing import Any

from django.contrib import auth, messages
from django.contrib.auth import views as auth_views
from django.forms import Form
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse, reverse_lazy
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.accounts import services as accounts
from games.accounts import switching
from games.accounts.forms import (
    EmailForm,
    GuestSignInForm,
    PasswordCheckForm,
    SignInForm,
    SignUpForm,
)
from games.accounts.invitations import why_cannot_sign_up
from games.accounts.sessions import suspended_user
from games.common.error_pages import problem
from games.common.requests import go_to, next_url, page_or_form, player_required, viewer
from games.common.site import site_settings
from games.models import Player, User
from games.rules.errors import Refusal
from games.wording.refusals import explain


class SignInView(auth_views.LoginView):
    template_name = "accounts/login.html"

    def get_form_class(self) -> type[SignInForm]:
        return GuestSignInForm if self._guest() else SignInForm

    def get_initial(self) -> dict[str, Any]:
        return {"not_me": "not_me" in self.request.GET}

    def form_valid(self, form: Any) -> HttpResponse:
        guest = self._guest()
        if guest and not form.cleaned_data["not_me"]:
            accounts.bring_guest_along(guest, accounts.player_of(form.get_user()))
            # The guest's sign-in has gone with their user.
            self.request.session.flush()
        switching.set_guest_aside(self.request)
        return super().form_valid(form)

    def _guest(self) -> Player | None:
        player = viewer(self.request)
        return player if player and player.is_guest else None


class ChangePassword(auth_views.PasswordChangeView):
    template_name = "accounts/password.html"
    success_url = reverse_lazy("account")

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        player = viewer(request)
        if player and player.is_guest:
            messages.info(request, _("A guest has no password."))
            return redirect("signup" if site_settings().signup_open else "account")
        return super().dispatch(request, *args, **kwargs)

    def form_valid(self, form: Any) -> HttpResponse:
        response = super().form_valid(form)
        accounts.end_sign_ins(form.user, keep=self.request.session.session_key)
        messages.success(self.request, _("Your password is changed."))
        return response


def locked_out(request: HttpRequest, *args: object, **kwargs: object) -> HttpResponse:
    advice = _("Wait five minutes, then try that name again.")
    response = problem(request, 429, _("Too many failed sign-ins."), advice)
    response["Retry-After"] = "300"
    return response


@require_POST
def play_as_guest(request: HttpRequest) -> HttpResponse:
    if viewer(request) is None:
        try:
            switching.become_guest(request, "")
        except Refusal as refusal:
            return problem(request, 403, _("No guests here."), explain(refusal))
    return go_to(request, next_url(request, reverse("classic")))


@page_or_form
def switch_player(request: HttpRequest) -> HttpResponse:
    """Where "Not you?" leads."""
    typed, back = request.POST.get("nickname", "").strip(), next_url(request, reverse("home"))
    context = {"nickname": typed, "next": back}
    if request.method == "POST":
        try:
            switching.switch_to(request, typed)
        except Refusal as refusal:
            context["error"] = explain(refusal)
        else:
            return redirect(back)
    return render(request, "accounts/switch.html", context)


@page_or_form
def sign_up(request: HttpRequest) -> HttpResponse:
    player = viewer(request)
    if player and not player.is_guest:
        return redirect(next_url(request, "home"))
    # A copy, so that a refused name does not stick to the signed-in guest.
    guest = User.objects.get(player=player) if player else None
    is_post = request.method == "POST"
    invitation = request.POST.get("invitation") or request.GET.get("invitation", "")
    if reason := why_cannot_sign_up(invitation):
        closed = {"why_closed": reason, "next": next_url(request)}
        return render(request, "accounts/signup.html", closed, status=403 if is_post else 200)
    form = SignUpForm(request.POST if is_post else None, instance=guest, initial={"username": ""})
    if form.is_valid():
        user = form.save(commit=False)
        try:
            accounts.sign_up(user, invitation)
        except Refusal as refusal:
            form.add_error(None, explain(refusal))
        else:
            switching.sign_in(request, user)
            return redirect(next_url(request, reverse("classic")))
    context = {"form": form, "next": next_url(request), "invitation": invitation}
    return render(request, "accounts/signup.html", context)


@page_or_form
def sign_out(request: HttpRequest) -> HttpResponse:
    player = viewer(request)
    if player is None:
        user = suspended_user(request)
        if request.method == "POST" and user and not user.player.is_guest:
            auth.logout(request)
        return redirect("home")
    if request.method != "POST" or (player.is_guest and "sure" not in request.POST):
        return render(request, "accounts/logout.html")
    if player.is_guest:
        accounts.retire_guest(player)
    auth.logout(request)
    return redirect(next_url(request, "home"))


@page_or_form
@player_required
def account(request: HttpRequest, player: Player) -> HttpResponse:
    is_post = request.method == "POST"
    context: dict[str, Any] = {"next": next_url(request)}
    if player.is_guest:
        context["nickname"] = request.POST.get("nickname", player.name)
        if is_post:
            try:
                switching.rename(request, player, request.POST.get("nickname", ""))
            except Refusal as refusal:
                context["error"] = explain(refusal)
            else:
                messages.success(request, _("Your nickname is changed."))
                return redirect(next_url(request, request.path))
    else:
        saved = {"email": player.user and player.user.email}
        form = EmailForm(request, request.POST if is_post else None, initial=saved)
        context["form"] = form
        if form.is_valid():
            accounts.change_email(player, form.cleaned_data["email"])
            messages.success(request, _("Your email address is saved."))
            return redirect(request.path)
    return render(request, "accounts/account.html", context)


@page_or_form
@player_required
def delete_account(request: HttpRequest, player: Player) -> HttpResponse:
    sent = request.POST if request.method == "POST" else None
    form = Form(sent) if player.is_guest else PasswordCheckForm(request, sent)
    if form.is_valid():
        try:
            accounts.delete_account(player)
        except Refusal as refusal:
            form.add_error(None, explain(refusal))
        else:
            auth.logout(request)
            done = _("Your data is deleted.") if player.is_guest else _("Your account is deleted.")
            messages.success(request, done)
            return redirect("home")
    return render(request, "accounts/delete.html", {"form": form})
