"""The total size of stored uploads."""

import json
from datetime import timedelta

import pytest
from django.utils import timezone

from buraco import rules
from buraco.bots.arena.duels import seeded_deck
from games.models import Upload
from games.study.services import uploads


@pytest.mark.django_db
def test_the_oldest_uploads_make_room_for_a_new_one(monkeypatch):
    mode = rules.MODES["open"]
    deck = seeded_deck(mode, 1, 1)
    data = json.dumps(rules.Record(rules.Deal.from_deck(mode, deck, 2), (), tuple(deck)).to_json()).encode()
    size = len(uploads.keep(data, timezone.now()).records)
    monkeypatch.setattr(uploads, "MOST_STORED_BYTES", 3 * size)
    kept = [uploads.keep(data, timezone.now() + timedelta(minutes=minute)) for minute in range(5)]
    assert list(Upload.objects.order_by("created_at")) == kept[2:]
