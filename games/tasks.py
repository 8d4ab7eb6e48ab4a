"""Celery tasks. Each takes ids and is safe to run twice. Names never change: a queue may hold them over an upgrade."""

from uuid import UUID

from celery import shared_task
from django.utils import timezone

from games.clocks.services import sweep
from games.computer.services import hints, searches, turns
from games.play.services.guests import forget_absent_guests
from games.study.services import puzzles, reviews, uploads, why


@shared_task(name="games.wake")
def wake(game_id: str) -> None:
    sweep.wake(UUID(game_id), timezone.now())


@shared_task(name="games.search")
def search(game_id: str, version: int) -> None:
    turns.search_turn(UUID(game_id), version, timezone.now)


@shared_task(name="games.advise")
def advise(game_id: str, version: int) -> None:
    hints.search(UUID(game_id), version)


@shared_task(name="games.review")
def review() -> None:
    reviews.judge_next_turn(timezone.now())


@shared_task(name="games.resume_reviews")
def resume_reviews() -> None:
    reviews.resume()


@shared_task(name="games.why")
def answer_why(game_id: str, number: int, first_move: int) -> None:
    why.judge(UUID(game_id), number, first_move)


@shared_task(name="games.warm_up")
def warm_up() -> None:
    searches.warm_up()


@shared_task(name="games.sweep")
def sweep_games() -> None:
    sweep.sweep(timezone.now())


@shared_task(name="games.tidy")
def tidy() -> None:
    forget_absent_guests(timezone.now())
    uploads.forget_old(timezone.now())
    puzzles.set_from_old_reviews(timezone.now())
