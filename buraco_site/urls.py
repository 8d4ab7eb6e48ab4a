"""The site's addresses, and where each app's own begin."""

from django.contrib import admin
from django.urls import include, path

from buraco_site.pages import (
    account,
    coins,
    home,
    hubs,
    match_newcomers,
    newcomers,
    pending_actions,
    players,
    robots,
    rules,
    too_large,
    tournament_newcomers,
    web_app,
)
from games.rankings.views import leaderboard

handler400 = "accounts.closing.bad_request"

urlpatterns = [
    path("", include("games.urls")),  # First, since addresses are tried in order and most requests are for a table.
    path("", home.home, name="home"),
    path("club/", hubs.club, name="club"),
    path("me/", hubs.me, name="me"),
    path("coins/", coins.coins, name="coins"),
    path("rules/", rules.rules, name="rules"),
    path("rules/own/", include("games.rule_sets.urls")),
    path("", include("buraco_site.monitoring.urls")),
    path("robots.txt", robots.robots, name="robots"),
    path("too-large/", too_large.too_large, name="too-large"),
    path("manifest.webmanifest", web_app.manifest, name="manifest"),
    path("service-worker.js", web_app.service_worker, name="service-worker"),
    path("games/next/", pending_actions.next_game, name="next-game"),
    path("games/turns/", pending_actions.count, name="turns"),
    path("settings/", account.account, name="account"),
    path("settings/vacation/", account.vacation, name="vacation"),
    path("settings/export/", account.export, name="export"),
    path("settings/delete/", account.delete, name="delete-account"),
    path("players/<name>/", players.profile, name="profile"),
    path("players/<name>/block/", players.block, name="block"),
    path("leaderboard/", leaderboard, name="leaderboard"),
    path("lobby/<uuid:table_id>/sit/", newcomers.sit_down, name="sit-down"),
    path("lobby/", include("games.lobby.urls")),
    path("matches/<uuid:match_id>/enter/", match_newcomers.enter, name="enter-match"),
    path("matches/", include("games.matches.urls")),
    path("tournaments/<uuid:tournament_id>/welcome/", tournament_newcomers.enter, name="enter-tournament"),
    path("tournaments/", include("tournaments.urls")),
    path("", include("accounts.keys.urls")),
    path("", include("accounts.urls")),
    path("", include("moderation.urls")),
    path("admin/", admin.site.urls),
    path("", include("games.together.urls")),
]
