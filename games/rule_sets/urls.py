"""The addresses of Our own rules."""

from django.urls import path

from games.rule_sets import views

app_name = "rule_sets"
urlpatterns = [
    path("", views.saved_list, name="list"),
    path("from-form/", views.leave_form, name="from-form"),
    path("new/", views.new, name="new"),
    path("<int:saved_id>/", views.edit, name="edit"),
    path("<int:saved_id>/delete/", views.delete, name="delete"),
]
