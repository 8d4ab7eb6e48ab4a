"""A season's table: each player's best tournaments, added up."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property

from django.utils.safestring import SafeString

from accounts.names import plain_key_of
from accounts.shop.templatetags.looks import player_picture
from tournaments.display.board import face_of
from tournaments.models import Entry, Player, Season, Tournament


@dataclass(frozen=True)
class SeasonRow:
    player: Player
    counted: list[Entry]
    """Their best entries."""
    dropped: list[Entry]

    @property
    def name(self) -> str:
        """Their own, even if a computer sat in for them."""
        return self.player.user.display_name if self.player.user else self.player.name

    @property
    def face(self) -> SafeString:
        return player_picture(self.player.user) if self.player.user else face_of(self.player)

    @property
    def vp(self) -> int:
        return sum(entry.vp for entry in self.counted)

    @property
    def mp(self) -> int:
        return sum(entry.mp for entry in self.counted)

    @property
    def has_several(self) -> bool:
        return len(self.counted) + len(self.dropped) > 1


@dataclass(frozen=True)
class SeasonTable:
    season: Season

    @cached_property
    def tournaments(self) -> list[Tournament]:
        return list(self.season.tournaments.exclude(stage=Tournament.Stage.CALLED_OFF).order_by("created_at"))

    @cached_property
    def rows(self) -> list[tuple[int, SeasonRow]]:
        """Best first, each with its place. Partners who always play together share one."""
        rows = sorted(map(self._row_of, self._appearances()), key=lambda row: (-row.vp, -row.mp))
        places: dict[tuple[int, int], int] = {}
        return [(places.setdefault((row.vp, row.mp), place), row) for place, row in enumerate(rows, 1)]

    @cached_property
    def split_ties(self) -> set[int]:
        """The totals of victory points at which match points decide the places."""
        totals = Counter(vp for vp, _mp in {(row.vp, row.mp) for _place, row in self.rows})
        return {vp for vp, count in totals.items() if count > 1}

    def _appearances(self) -> list[list[Player]]:
        """Each person's rows. In a clubhouse a person is only a name, however it was typed on each evening."""
        players = Player.objects.filter(tournament__season=self.season, entry__place__isnull=False)
        by_name = defaultdict(list)
        for player in players.select_related("entry", "user"):
            by_name[plain_key_of(player.user.username if player.user else player.name)].append(player)
        return list(by_name.values())

    def _row_of(self, appearances: list[Player]) -> SeasonRow:
        best_first = sorted((player.entry for player in appearances), key=lambda entry: (-entry.vp, -entry.mp))
        shown = next((player for player in appearances if player.user), appearances[0])
        return SeasonRow(shown, best_first[: self.season.best], best_first[self.season.best :])
