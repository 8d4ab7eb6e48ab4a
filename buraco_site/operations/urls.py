from django.urls import path

from buraco_site.operations import machines

urlpatterns = [
    path("healthz", machines.show_health, name="health"),
    path("metrics", machines.show_metrics, name="metrics"),
    path("robots.txt", machines.robots, name="robots"),
]
