"""Fictional players with games in every state. Every move is really played, so the result passes the audit."""

from collections.abc import Callable, Iterator

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.friends.services import friendships
from accounts.models import User
from accounts.shop.models import Item
from accounts.shop.services import inventory, presents
from accounts.wallet.services import grant_due_coins
from buraco import bots, rules
from buraco.bots.heuristic.players import draw_and_discard
from games.chat import services as chat
from games.clocks.services import vacation
from games.lobby.models import Table
from games.lobby.services import challenges, readiness, seating
from games.models import Game
from games.play.services import finishing, moves, starting
from games.store import StoredGame

NAMES = ("Demo Ace", "Demo King", "Demo Queen", "Demo Jack")
_MEDIUM = bots.LEVELS["medium"]
_MANY_MELDS = 10
_LONG_PILE = 20
_WORTH_TAKING = 4

Until = Callable[[rules.Deal], bool]


def fill(password: str, minimum_bet: int) -> Iterator[tuple[str, str]]:
    """Yields what each game shows the first player, and its path."""
    me, king, queen, jack = everyone = [User.objects.create_user(name, password=password) for name in NAMES]

    def game(mode: str, *people: User, length: int = 1) -> Game:
        return _seat(Table(mode=mode, players=len(people), length=length, bet=minimum_bet, clock="3d"), *people)

    def my_turn(*, melds: int = 0, pile: int = 0) -> Until:
        return lambda deal: (
            (deal.turn, deal.phase) == (0, rules.Phase.DRAW)
            and sum(map(len, deal.melds)) >= melds
            and len(deal.pile) >= pile
        )

    _make_a_club(me, king, queen, jack)
    yield _("The start of a deal"), _play(game("open-dirty", me, king), my_turn())
    talkative = game("burraco", me, queen)
    chat.say(talkative, queen, timezone.now(), phrase="luck")
    yield _("The middle of a deal, with chat"), _play(talkative, my_turn(melds=6))
    yield _("Four seats and a closed pile"), _play(game("closed", *everyone), my_turn(melds=7))
    yield _("A crowded felt"), _play(game("open-dirty", me, jack), _is_crowded, _spread_out)
    hoarded = game("open", me, king)
    _play(hoarded, my_turn(pile=23), draw_and_discard)
    yield _("A very long hand"), _play(hoarded, lambda deal: not deal.pile, lambda _question: rules.parse_move("take"))
    yield (
        _("Waiting, for someone on vacation"),
        _play(
            game("closed-wtcc", me, jack),
            lambda deal: (deal.turn, deal.phase) == (1, rules.Phase.DRAW) and all(deal.melds),
        ),
    )
    vacation.begin(jack, 5, timezone.now())
    yield _("Between two deals"), _play(game("quick", me, queen, length=2), lambda _deal: False)
    yield _("A score sheet"), _play(game("closed-dirty", me, king), lambda _deal: False)
    resigned = game("open", me, queen)
    finishing.resign(resigned.id, queen, timezone.now())
    yield _("An opponent has resigned"), resigned.get_absolute_url()
    yield _("Watching others"), _play(game("burraco", king, queen), my_turn(melds=5))
    practice = starting.start_practice(
        me, starting.PracticeSettings(rules.MODES["open-dirty"], 4, 1, "medium"), timezone.now()
    )
    yield _("Practice, with hints"), _play(practice, my_turn(melds=4))

    filling = Table(mode="burraco", players=4, length=2005, bet=2 * minimum_bet, clock="1d")
    seating.open_table(king, filling, timezone.now())
    seating.join(filling.id, me, timezone.now())
    readiness.propose_start(filling.id, king, timezone.now())
    yield _("A table that needs an answer"), filling.get_absolute_url()
    free = Table(mode="closed", players=2, length=1, bet=minimum_bet, clock="3d")
    yield _("An open table"), seating.open_table(queen, free, timezone.now()).get_absolute_url()
    challenge = Table(mode="burraco", players=2, length=1, bet=minimum_bet, clock="3d")
    yield _("A challenge"), challenges.challenge(queen, me, challenge, timezone.now()).get_absolute_url()


def _make_a_club(me: User, king: User, queen: User, jack: User) -> None:
    now, items = timezone.now(), Item.objects.in_bulk()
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
    while (seat := stored.mover) and not stored.deal_scores:
        state, history = stored.deal.as_played_by(seat)
        if until(state):
            break
        moves.apply_moves(stored, seat, [bot(bots.ask(state, history))], timezone.now())
    return game.get_absolute_url()


def _spread_out(question: bots.Question) -> rules.Move:
    """Lays every new meld that it can and never empties its hand. It takes the pile until the felt is full."""
    seen = question.view
    melds = [move for move in question.legal if move.action is rules.Action.MELD]
    if melds and len(seen.hand) > len(melds[0].cards) + 1:
        return melds[0]
    take = rules.Move(rules.Action.TAKE)
    wants_more = len(seen.melds[rules.side_of(seen.turn)]) < _MANY_MELDS and seen.pile_size > _WORTH_TAKING
    return take if wants_more and take in question.legal else draw_and_discard(question)


def _is_crowded(deal: rules.Deal) -> bool:
    is_full = min(map(len, deal.melds)) >= _MANY_MELDS and len(deal.pile) >= _LONG_PILE
    return (deal.turn, deal.phase) == (0, rules.Phase.DRAW) and (
        is_full or (len(deal.stock) < _LONG_PILE and not deal.pots)
    )
