from django.contrib import admin
from django.urls import include, path
from django.utils.translation import gettext_lazy as _

from buraco_site.pages import home, machines, rules

admin.site.site_header = admin.site.site_title = _("Buraco administration")

urlpatterns = [
    path("", home.home, name="home"),
    path("rules/", rules.rules, name="rules"),
    path("healthz", machines.health, name="health"),
    path("robots.txt", machines.robots),
    path("admin/", admin.site.urls),
    path("", include("games.urls")),
]
