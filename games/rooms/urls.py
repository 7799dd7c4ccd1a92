from django.urls import path

from games.rooms.views import join_by_code

urlpatterns = [path("join/", join_by_code, name="join")]
