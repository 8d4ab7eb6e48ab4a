from django.urls import path

from buraco_site.operations import machines

urlpatterns = [
    path("healthz", machines.health, name="health"),
    path("robots.txt", machines.robots),
]
