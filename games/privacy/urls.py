from django.urls import path

from games.privacy import views

urlpatterns = [
    path("privacy/", views.privacy, name="privacy"),
    path("accounts/export.json", views.export, name="export"),
]
