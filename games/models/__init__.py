from games.models.chat import ChatLine
from games.models.deals import Deal, Hand, Meld, Move
from games.models.games import Game, Seat
from games.models.points import Award, BestRun, Tally
from games.models.ratings import Rating, RatingChange
from games.models.uptime import Uptime

__all__ = [
    "Award",
    "BestRun",
    "ChatLine",
    "Deal",
    "Game",
    "Hand",
    "Meld",
    "Move",
    "Rating",
    "RatingChange",
    "Seat",
    "Tally",
    "Uptime",
]
