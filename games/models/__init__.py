from games.models.chat import ChatLine
from games.models.deals import Deal, Hand, Meld, Move
from games.models.games import Game, Seat
from games.models.points import Award
from games.models.uptime import Uptime

__all__ = ["Award", "ChatLine", "Deal", "Game", "Hand", "Meld", "Move", "Seat", "Uptime"]
