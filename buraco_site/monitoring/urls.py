"""The addresses that monitoring programs read."""

from django.urls import path

from buraco_site.monitoring import views

urlpatterns = [
    path("healthz", views.show_health, name="health"),
    path("metrics", views.show_metrics, name="metrics"),
]
