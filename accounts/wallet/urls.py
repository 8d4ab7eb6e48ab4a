"""The addresses of the statement of coins."""

from django.urls import path

from accounts.wallet import views

urlpatterns = [path("coins/", views.coins, name="coins")]
