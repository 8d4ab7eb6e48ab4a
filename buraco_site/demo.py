"""Fictional players with games in every state. Every move is really played, so the result passes the audit."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.friends.services import friendships
from accounts.models import User
from accounts.shop.models import Item
from accounts.shop.services import inventory, presents
from accounts.wallet.services import grant_due_coins
from buraco import bots, rules
from buraco.bots.heuristic.players import draw_and_discard
from buraco_site import demo_tournaments
from games.chat import services as chat
from games.chat.rooms import GameRoom
from games.clocks.services import vacation
from games.lobby.models import Table
from games.lobby.services import challenges, readiness, seating
from games.models import Game
from games.play.services import finishing, moves, starting
from games.store import StoredGame
from games.study.services import reviews

NAMES = ("Demo Ace", "Demo King", "Demo Queen", "Demo Jack")
_MEDIUM = bots.LEVELS["medium"]
_TAKE = rules.Move(rules.Action.TAKE)
# The seats of the first player and of the one after.
_ME = 0
_OPPONENT = 1
# What makes a felt crowded: melds on each side, and cards in the pile.
_MANY_MELDS = 10
_LONG_PILE = 20
_SHORT_STOCK = 20
_PILE_WORTH_TAKING = 4

# Says whether a deal has reached the position to stop at.
Until = Callable[[rules.Deal], bool]


def fill(password: str, minimum_bet: int) -> Iterator[tuple[str, str]]:
    """Make the players and their games. Yield what each game or table shows the first player, and its path."""
    players = [User.objects.create_user(name, password=password) for name in NAMES]
    _make_a_club(*players)
    yield from _games(players, minimum_bet)
    yield from _tables(players, minimum_bet)
    yield from demo_tournaments.fill(players)


def _games(players: list[User], bet: int) -> Iterator[tuple[str, str]]:
    me, king, queen, jack = players

    def start(mode: str, *people: User, length: int = 1) -> Game:
        return _seat(Table(mode=mode, players=len(people), length=length, bet=bet, clock="3d"), *people)

    yield _("The start of a deal"), _play(start("open-dirty", me, king), _my_turn())

    talkative = start("burraco", me, queen)
    chat.say(GameRoom(talkative), queen, timezone.now(), phrase="luck")
    yield _("The middle of a deal, with chat"), _play(talkative, _my_turn(melds=6))

    yield _("Four seats and a closed pile"), _play(start("closed", *players), _my_turn(melds=7))
    yield _("A crowded felt"), _play(start("open-dirty", me, jack), _is_crowded, _spread_out)

    hoarded = start("open", me, king)
    _play(hoarded, _my_turn(pile=23), draw_and_discard)
    yield _("A very long hand"), _play(hoarded, until=lambda deal: not deal.pile, bot=lambda _question: _TAKE)

    yield _("Waiting, for someone on vacation"), _play(start("closed-wtcc", me, jack), _is_opponents_turn_in_mid_deal)
    vacation.begin(jack, 5, timezone.now())

    yield _("Between two deals"), _play(start("quick", me, queen, length=2), _end_of_deal)
    yield _("A score sheet"), _play(start("closed-dirty", me, king), _end_of_deal)

    resigned = start("open", me, queen)
    finishing.resign(resigned.id, queen, timezone.now())
    yield _("An opponent has resigned"), resigned.get_absolute_url()

    yield _("Watching others"), _play(start("burraco", king, queen), _my_turn(melds=5))

    settings = starting.PracticeSettings(rules.MODES["open-dirty"], players=4, length=1, level="medium")
    practice = starting.start_practice(me, settings, timezone.now())
    yield _("Practice, with hints"), _play(practice, _my_turn(melds=4))

    careless = starting.start_practice(me, replace(settings, players=2), timezone.now())
    _play(careless, _end_of_deal, _waste_wilds)
    reviews.ask_for(careless.deals.get(), careless.seats.get(user=me), timezone.now())
    yield _("The coach’s review"), reverse("games:review", args=[careless.id, 1])
    yield _("Puzzles, once that review is ready"), reverse("games:puzzles")


def _tables(players: list[User], bet: int) -> Iterator[tuple[str, str]]:
    me, king, queen, _jack = players

    filling = Table(mode="burraco", players=4, length=2005, bet=2 * bet, clock="1d")
    seating.open_table(king, filling, timezone.now())
    seating.join(filling.id, me, timezone.now())
    readiness.propose_start(filling.id, king, timezone.now())
    yield _("A table that needs an answer"), filling.get_absolute_url()

    free = Table(mode="closed", players=2, length=1, bet=bet, clock="3d")
    yield _("An open table"), seating.open_table(queen, free, timezone.now()).get_absolute_url()

    challenge = Table(mode="burraco", players=2, length=1, bet=bet, clock="3d")
    yield _("A challenge"), challenges.challenge(queen, me, challenge, timezone.now()).get_absolute_url()


def _make_a_club(me: User, king: User, queen: User, jack: User) -> None:
    """Give the players some items, friends and a present."""
    now = timezone.now()
    items = Item.objects.in_bulk()
    outfits = {
        me: "picture-fox trinket-mate back-azulejo",
        king: "picture-owl frame-blossom trinket-wine",
        queen: "picture-toucan trinket-roses back-lemons",
    }
    for user, keys in outfits.items():
        grant_due_coins(user, now)
        for key in keys.split():
            inventory.buy(user, items[key], items[key].price, now)
    for friend in (king, queen):
        friendships.ask(me, friend, now)
        friendships.accept(friend, me)
    friendships.ask(jack, me, now)
    cake = items["trinket-cake"]
    presents.give(queen, me, presents.Gift(cake, cake.price, _("Thank you for the game!")), now)


def _seat(table: Table, host: User, *others: User) -> Game:
    table = seating.open_table(host, table, timezone.now())
    for user in others:
        table = seating.join(table.id, user, timezone.now())
    return Game.objects.get(id=str(table.game_id))


def _play(game: Game, until: Until, bot: bots.Bot = _MEDIUM) -> str:
    """Have a bot play every seat, until the position is reached or the deal ends."""
    stored = StoredGame.lock(game.id)
    while stored.mover and not stored.deal_scores:
        seat = stored.mover
        state, history = stored.deal.as_played_by(seat)
        if until(state):
            break
        moves.apply_moves(stored, seat, [bot(bots.ask(state, history))], timezone.now())
    return game.get_absolute_url()


def _spread_out(question: bots.Question) -> rules.Move:
    """A bot that lays every new meld that it can, never empties its hand, and takes the pile until the felt is full."""
    view = question.view
    melds = [move for move in question.legal if move.action is rules.Action.MELD]
    if melds and len(view.hand) > len(melds[0].cards) + 1:
        return melds[0]
    wants_more = len(view.melds[rules.side_of(view.turn)]) < _MANY_MELDS and view.pile_size > _PILE_WORTH_TAKING
    if wants_more and _TAKE in question.legal:
        return _TAKE
    return draw_and_discard(question)


def _waste_wilds(question: bots.Question) -> rules.Move:
    """A bot that discards the first player's wild cards, so that the coach has something to say."""
    discards = [move for move in question.legal if move.action is rules.Action.DISCARD]
    wilds = [move for move in discards if move.cards[0].can_be_wild]
    return wilds[0] if wilds and question.view.turn == _ME else _MEDIUM(question)


def _is_about_to_draw(deal: rules.Deal, seat: int) -> bool:
    return deal.turn == seat and deal.phase == rules.Phase.DRAW


def _my_turn(*, melds: int = 0, pile: int = 0) -> Until:
    """The start of the first player's turn, with at least this many melds on the felt and cards in the pile."""

    def has_come(deal: rules.Deal) -> bool:
        return _is_about_to_draw(deal, _ME) and sum(map(len, deal.melds)) >= melds and len(deal.pile) >= pile

    return has_come


def _is_opponents_turn_in_mid_deal(deal: rules.Deal) -> bool:
    return _is_about_to_draw(deal, _OPPONENT) and all(deal.melds)


def _is_crowded(deal: rules.Deal) -> bool:
    is_full = min(map(len, deal.melds)) >= _MANY_MELDS and len(deal.pile) >= _LONG_PILE
    is_nearly_over = len(deal.stock) < _SHORT_STOCK and not deal.pots
    return _is_about_to_draw(deal, _ME) and (is_full or is_nearly_over)


def _end_of_deal(_deal: rules.Deal) -> bool:
    """Stop at no position, so that the deal is played out."""
    return False
