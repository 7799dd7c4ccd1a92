from django.urls import path

from games.course import views

urlpatterns = [
    path("learn/", views.learn, name="learn"),
    path("learn/<slug:key>/", views.lesson_page, name="lesson"),
]
