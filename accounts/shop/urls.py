from django.urls import path

from accounts.shop.views import presents, stuff

app_name = "shop"

urlpatterns = [
    path("shop/", stuff.shop, name="shop"),
    path("shop/<slug:key>/", stuff.item, name="item"),
    path("shop/<slug:key>/buy/", stuff.buy, name="buy"),
    path("stuff/", stuff.stuff, name="stuff"),
    path("stuff/<slug:key>/", stuff.use, name="use"),
    path("presents/", presents.presents, name="presents"),
    path("presents/<int:present_id>/", presents.answer, name="answer"),
    path("players/<name>/give/", presents.choose, name="choose"),
    path("players/<name>/give/<slug:key>/", presents.give, name="give"),
]
