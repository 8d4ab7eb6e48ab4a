"""The addresses of tournaments."""

app_name = "tournaments"
urlpatterns = [
]
