"""The addresses of the shop, the inventory, the free faces and presents."""

from django.urls import path

from accounts.shop.views import faces, inventory, presents

app_name = "shop"

urlpatterns = [
    path("shop/", inventory.shop, name="shop"),
    path("shop/<slug:key>/", inventory.item, name="item"),
    path("shop/<slug:key>/buy/", inventory.buy, name="buy"),
    path("stuff/", inventory.inventory, name="stuff"),
    path("stuff/<slug:key>/", inventory.use, name="use"),
    path("face/", faces.face, name="face"),
    path("presents/", presents.presents, name="presents"),
    path("presents/<int:present_id>/", presents.answer, name="answer"),
    path("players/<name>/give/", presents.choose, name="choose"),
    path("players/<name>/give/<slug:key>/", presents.give, name="give"),
]
