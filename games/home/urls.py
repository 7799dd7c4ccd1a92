from django.urls import path
from django.views.i18n import set_language

from games.home import views
from games.home.manifest import manifest

urlpatterns = [
    path("", views.home, name="home"),
    path("rules/", views.rules, name="rules"),
    path("words/", views.choose_words, name="words"),
    path("i18n/setlang/", set_language, name="set_language"),
    path("i18n/<slug:language>.js", views.script_texts, name="javascript-catalog"),
    path("manifest.webmanifest", manifest, name="manifest"),
]
