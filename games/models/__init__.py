from games.models.deals import Deal, Hand, Meld, Move
from games.models.games import Game, Seat

__all__ = ["Deal", "Game", "Hand", "Meld", "Move", "Seat"]
