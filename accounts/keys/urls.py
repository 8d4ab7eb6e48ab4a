"""The addresses of the ways back into an account."""

from django.urls import path

from accounts.keys.views import entering

app_name = "keys"

urlpatterns = [
    path("in/", entering.enter, name="enter"),
]
