"""Every model of the games app."""

from games.models.chat import Bookmark, ChatLine
from games.models.daily import Attempt, Daily
from games.models.deals import Deal, Hand, Meld, Move
from games.models.decks import SharedDeck
from games.models.games import Game, Seat
from games.models.points import Award, BestRun, Tally
from games.models.ratings import Rating, RatingChange
from games.models.shuffles import Luck, Pledge
from games.models.study import Puzzle, Review, Upload
from games.models.substitutions import Substitution
from games.models.uptime import Uptime

__all__ = [
    "Attempt",
    "Award",
    "BestRun",
    "Bookmark",
    "ChatLine",
    "Daily",
    "Deal",
    "Game",
    "Hand",
    "Luck",
    "Meld",
    "Move",
    "Pledge",
    "Puzzle",
    "Rating",
    "RatingChange",
    "Review",
    "Seat",
    "SharedDeck",
    "Substitution",
    "Tally",
    "Upload",
    "Uptime",
]
