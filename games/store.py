"""Rows to the rules' state and back. This is the only place that knows both."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cache
from typing import Any, NamedTuple, Self
from uuid import UUID

from buraco import rules
from buraco.rules.sides import SIDES
from common import queries
from common.locks import mark_locked
from games import rows
from games.kinds import GameKind
from games.models import Deal, Game, Hand, Meld, Move, Pledge, Seat

FORMAT = 1
# More than the events that one move can have, even one that lays the whole pack, so that each gets its own step number.
_STEPS_A_MOVE = 50
_card = cache(rules.Card)  # Every request reads the whole pack.


class LogEvent(NamedTuple):
    """An event, with its place in the deal."""

    event: rules.Event
    step: int
    """Rises through a deal, so that a page can tell which events it has already shown."""
    is_automatic: bool = False

    @property
    def move(self) -> int:
        """The number of the move that it is part of."""
        return self.step // _STEPS_A_MOVE


@dataclass
class StoredDeal:
    """A deal's rows, and the state that they hold."""

    row: Deal
    hands: list[Hand]
    state: rules.Deal

    @classmethod
    def create(cls, game: Game, number: int, deck: rules.Cards, starter: int, vulnerable: Sequence[bool]) -> Self:
        state = rules.Deal.from_deck(mode_of(game), deck, game.players, starter, vulnerable)
        row = Deal.objects.create(game=game, number=number, starter=starter, deck=deck, **_deal_columns(state))
        hands = [Hand(deal=row, seat=seat, cards=list(cards)) for seat, cards in enumerate(state.hands)]
        return cls(row, Hand.objects.bulk_create(hands), state)

    @classmethod
    def load(cls, row: Deal, hands: list[Hand] | None = None) -> Self:
        mode = mode_of(row.game)
        hands = hands or list(row.hands.all())
        melds: list[list[rules.Meld]] = [[] for _side in SIDES]
        for side, cards in rows.melds(row.id):
            melds[side].append(meld_of(cards, mode))
        # A deal that was abandoned or ran out of time has an ending that the rules do not know.
        ended = rules.Ending(row.ending) if row.ending in list(rules.Ending) else None
        state = rules.Deal(
            mode=mode,
            hands=tuple(_cards(hand.cards) for hand in hands),
            stock=_cards(row.stock),
            turn=row.turn,
            phase=rules.Phase(row.phase),
            melds=tuple(map(tuple, melds)),
            pile=_cards(row.pile),
            pots=tuple(map(_cards, row.pots)),
            pot_taken=tuple(row.pot_taken),
            pot_unused=frozenset(hand.seat for hand in hands if hand.pot_unused),
            barred=rules.Card(row.barred) if row.barred else None,
            idle_takes=row.idle_takes,
            ended=ended,
            vulnerable=tuple(row.vulnerable),
            must_meld=row.must_meld,
        )
        return cls(row, hands, state)

    def append(self, played: Sequence[tuple[rules.Move, rules.Step]], now: datetime, automatic: int = 0) -> None:
        """Store moves of the seat whose turn it is, the last `automatic` of them made for it, and their result."""
        seat = self.state.turn
        row = self.row
        first_automatic = row.move_count + len(played) - automatic
        moves = [
            Move(
                deal=row,
                number=number,
                seat=seat,
                notation=str(move),
                events=[event.to_json() for event in step.events],
                is_automatic=number >= first_automatic,
                made_at=now,
            )
            for number, (move, step) in enumerate(played, row.move_count)
        ]
        queries.insert(moves)
        row.move_count += len(played)
        after = state_after(self.state, played)
        if after.turn != seat:
            self.hands[seat].news_from = first_automatic  # Moves made for someone are news to them too.
        self.save(after)

    def save(self, state: rules.Deal) -> None:
        """Write whichever rows differ from `state`."""
        before = self.state
        self.state = state
        old_columns = _deal_columns(before)
        changed = {name: value for name, value in _deal_columns(state).items() if value != old_columns[name]}
        for name, value in changed.items():
            setattr(self.row, name, value)
        queries.update(self.row, *changed, "move_count")
        self._save_hands(mover=before.turn)
        self._save_melds(before)

    def _save_hands(self, mover: int) -> None:
        """The mover's row is always saved, because its `news_from` may have changed."""
        for hand, cards in zip(self.hands, self.state.hands, strict=True):
            pot_unused = hand.seat in self.state.pot_unused
            has_changed = hand.cards != list(cards) or hand.pot_unused != pot_unused
            if has_changed or hand.seat == mover:
                hand.cards = list(cards)
                hand.pot_unused = pot_unused
                queries.update(hand, "cards", "pot_unused", "news_from")

    def _save_melds(self, before: rules.Deal) -> None:
        changed = []
        for side in SIDES:
            old_melds = dict(enumerate(before.melds[side]))
            for number, meld in enumerate(self.state.melds[side]):
                if meld != old_melds.get(number):
                    changed.append(Meld(deal=self.row, side=side, number=number, cards=list(meld.cards)))
        Meld.objects.bulk_create(
            changed, update_conflicts=True, unique_fields=["deal", "side", "number"], update_fields=["cards"]
        )

    def abandon(self, ending: Deal.Ending = Deal.Ending.ABANDONED) -> None:
        """End the deal where it stands. Its score counts only if that is because its time is up."""
        self.row.ending = ending
        self.row.sheet = _sheet(self.state)
        self.row.save(update_fields=["ending", "sheet"])

    def play_draft(self, seat: Seat | None) -> list[tuple[rules.Move, rules.Step]]:
        """The seat's draft, played on top of the stored state."""
        return play_all(self.state, [rules.parse_move(text) for text in seat.draft] if seat else [])

    def as_played_by(self, seat: Seat) -> tuple[rules.Deal, list[tuple[int, rules.Move]]]:
        """The state and the history with the seat's draft included."""
        draft = self.play_draft(seat)
        history = [*self._history(), *((seat.number, move) for move, _step in draft)]
        return state_after(self.state, draft), history

    def _history(self) -> list[tuple[int, rules.Move]]:
        return [(seat, rules.parse_move(text)) for seat, text in self.row.moves.values_list("seat", "notation")]

    def last_round(self, seat: int | None) -> list[LogEvent]:
        """Every other player's latest turn, as the seat may know it. It ends with the seat's `news`."""
        since = min(hand.news_from for hand in self.hands)
        is_only_own_turn = len(self.hands) == len(SIDES) and seat not in (None, self.state.turn)
        if is_only_own_turn:
            since = self._news_from(seat)
        if since >= self.row.move_count:
            return []
        return [
            item._replace(is_automatic=is_automatic)
            for number, events, is_automatic in rows.moves(self.row.id, since, self.row.move_count)
            for item in log_of([[rules.Event.from_json(event) for event in events]], number, seat)
        ]

    def news(self, log: Sequence[LogEvent], seat: int | None) -> list[LogEvent]:
        """The part of the log since the seat's last turn. A spectator gets the mover's."""
        first_step = self._news_from(seat) * _STEPS_A_MOVE
        return [item for item in log if item.step >= first_step]

    def _news_from(self, seat: int | None) -> int:
        return self.hands[self.state.turn if seat is None else seat].news_from


@dataclass
class StoredGame:
    """A game with its seats, its deals' rows, and its latest deal in full."""

    game: Game
    seats: list[Seat]
    earlier_deals: list[Deal]
    deal: StoredDeal

    @classmethod
    def lock(cls, game_id: UUID) -> Self:
        """Load a game in order to change it. It stays locked until the transaction ends."""
        found = rows.game_for_update(game_id)
        if not found:
            raise Game.DoesNotExist
        [game] = found
        mark_locked(game)
        seats = rows.seats(game_id)
        for seat in seats:
            seat.game = game
        return cls._load(game, seats)

    @classmethod
    def read(cls, game_id: UUID, seats: list[Seat] | None = None) -> Self:
        """Load a game in order to show it, with no lock. If a move lands between the queries, they are made again."""
        while True:
            seats = seats or read_seats(game_id)
            stored = cls._load(seats[0].game, seats)
            if rows.version(game_id) == [(stored.game.version,)]:
                return stored
            seats = None

    @classmethod
    def unsaved(cls, state: rules.Deal, version: int) -> Self:
        """A practice game in a set position, with a person in seat 0, that exists only in order to be shown."""
        game = Game(
            kind=GameKind.PRACTICE,
            mode=state.mode.key,
            mode_values=state.mode.to_json(),
            players=state.players,
            length=1,
            version=version,
            turn=state.turn,
        )
        computers = [Seat(game=game, number=number, level="easy") for number in range(1, state.players)]
        hands = [Hand(seat=seat, cards=list(cards)) for seat, cards in enumerate(state.hands)]
        deal = StoredDeal(Deal(game=game, number=1, **_deal_columns(state)), hands, state)
        return cls(game, [Seat(game=game, number=0), *computers], [], deal)

    @classmethod
    def _load(cls, game: Game, seats: list[Seat]) -> Self:
        """Load the deals. They come joined to their hands, which saves a query."""
        hands = rows.hands_with_deals(game.id)
        deals = [hand.deal for hand in hands[:: game.players]]
        for deal in deals:
            deal.game = game
        return cls(game, seats, deals[:-1], StoredDeal.load(deals[-1], hands[-game.players :]))

    @property
    def deals(self) -> list[Deal]:
        return [*self.earlier_deals, self.deal.row]

    @property
    def deal_scores(self) -> list[tuple[int, ...]]:
        """The scores of each deal that counts, from the first. Only the last deal can be any other."""
        return [scores_of(deal) for deal in self.deals if deal.ending not in ("", Deal.Ending.ABANDONED)]

    @property
    def mover(self) -> Seat | None:
        return None if self.game.turn is None else self.seats[self.game.turn]

    def as_after(self, deal: Deal) -> Self:
        """The game with one of its finished deals as the latest, for showing that deal."""
        return replace(self, earlier_deals=self.deals[: deal.number - 1], deal=StoredDeal.load(deal))

    def people(self, side: int | None = None) -> list[Seat]:
        """The seats at which a person still plays, of one side or of both."""
        return [seat for seat in self.seats if seat.is_person and side in (None, seat.side)]

    def seat_of(self, user_id: int | None) -> Seat | None:
        return seat_among(self.seats, user_id)


def read_seats(game_id: UUID) -> list[Seat]:
    """A game's seats, players and row in one query, which is enough to tell whether a page is out of date."""
    seats = rows.seats_with_game(game_id)
    if not seats:
        raise Game.DoesNotExist
    for seat in seats:
        seat.game = seats[0].game
    return seats


def seat_among(seats: Sequence[Seat], user_id: int | None) -> Seat | None:
    if user_id is None:
        return None
    return next((seat for seat in seats if seat.user_id == user_id), None)


def play_all(state: rules.Deal, moves: Sequence[rules.Move]) -> list[tuple[rules.Move, rules.Step]]:
    """Play the moves one after another. Returns each with its result."""
    played = []
    for move in moves:
        step = rules.play(state, move)
        played.append((move, step))
        state = step.deal
    return played


def state_after(state: rules.Deal, played: Sequence[tuple[rules.Move, rules.Step]]) -> rules.Deal:
    """Where moves from `play_all` lead. With none, the state is unchanged."""
    if not played:
        return state
    _move, step = played[-1]
    return step.deal


def log_of(moves: Sequence[Sequence[rules.Event]], first_move: int, seat: int | None) -> list[LogEvent]:
    """The events of consecutive moves, as a seat may know them."""
    return [
        LogEvent(event.seen_by(seat), number * _STEPS_A_MOVE + index)
        for number, events in enumerate(moves, first_move)
        for index, event in enumerate(events)
    ]


def mode_of(game: Game) -> rules.Mode:
    return rules.Mode.from_json(game.mode_values)


def vulnerable_at(game: Game, totals: Sequence[int]) -> list[bool]:
    """Which sides are vulnerable in a deal that begins at these totals. With no opening to make, neither is."""
    has_opening = mode_of(game).opening > 0
    return [has_opening and is_halfway for is_halfway in rules.Length(game.length).vulnerable(totals)]


def pledge_of(game: Game) -> Pledge | None:
    """The secret behind the game's shuffles. A game whose deck was copied from another has none."""
    return getattr(game, "pledge", None)


def meld_of(cards: Sequence[str], mode: rules.Mode) -> rules.Meld:
    return rules.Meld.as_placed(_cards(cards), mode)


def start_of(deal: Deal) -> rules.Deal:
    """The deal as it was dealt."""
    return rules.Deal.from_deck(mode_of(deal.game), _cards(deal.deck), deal.game.players, deal.starter, deal.vulnerable)


def sheet_of(deal: Deal) -> list[rules.SideScore]:
    return [rules.SideScore.from_json(side) for side in deal.sheet]


def scores_of(deal: Deal) -> tuple[int, ...]:
    return tuple(side.total for side in sheet_of(deal))


def record_of(deal: Deal) -> rules.Record:
    """The deck and the moves. For anything that a player will see, use `games.archive`."""
    moves = tuple(move.notation for move in deal.moves.all())
    return rules.Record(start_of(deal), moves, _cards(deal.deck))


def _deal_columns(state: rules.Deal) -> dict[str, Any]:
    return {
        "stock": state.stock,
        "pile": state.pile,
        "pots": state.pots,
        "pot_taken": state.pot_taken,
        "turn": state.turn,
        "phase": state.phase,
        "barred": state.barred or "",
        "must_meld": state.must_meld,
        "idle_takes": state.idle_takes,
        "vulnerable": state.vulnerable,
        "ending": state.ended or "",
        "sheet": _sheet(state) if state.ended else [],
    }


def _sheet(state: rules.Deal) -> list[dict[str, Any]]:
    return [side.to_json() for side in rules.score_sheet(state)]


def _cards(names: Sequence[str]) -> rules.Cards:
    return tuple(map(_card, names))
