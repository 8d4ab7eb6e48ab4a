"""The addresses of friends, and of the players who are here."""

from django.urls import path

from accounts.friends import views

app_name = "friends"

urlpatterns = [
    path("friends/", views.friends, name="friends"),
    path("friends/strip/", views.strip, name="strip"),
    path("players/", views.here, name="here"),
    path("players/<name>/befriend/", views.befriend, name="befriend"),
    path("players/<name>/unfriend/", views.unfriend, name="unfriend"),
    path("players/<name>/unblock/", views.unblock, name="unblock"),
]
