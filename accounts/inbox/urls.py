"""The addresses of the notification settings."""

from django.urls import path

from accounts.inbox import views

app_name = "inbox"

urlpatterns = [
    path("settings/notifications/", views.notification_settings, name="settings"),
    path("settings/notifications/devices/", views.devices, name="devices"),
    path("settings/notifications/subscribe/", views.subscribe, name="subscribe"),
    path("settings/notifications/forget-devices/", views.forget_devices, name="forget-devices"),
    path("u/<str:token>/", views.unsubscribe, name="unsubscribe"),
]
