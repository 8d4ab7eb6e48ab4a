"""Records that a player brings in order to look at them."""

import json
from datetime import datetime, timedelta

from django.db.models.functions import Length
from django.utils.translation import gettext as _

from buraco import rules
from common.errors import RefusedError
from games.models import Upload

MOST_BYTES = 500_000
MOST_RECORDS = 50
MOST_MOVES = 3000
MOST_STORED_BYTES = 20_000_000
LIFETIME = timedelta(days=7)


def keep(data: bytes, now: datetime) -> Upload:
    """Store the records in a file. Keys that we do not know are dropped."""
    if len(data) > MOST_BYTES:
        raise RefusedError(_("The file is larger than the limit of %(limit)s KB.") % {"limit": MOST_BYTES // 1000})
    try:
        records = rules.read_records(data)
    except rules.RecordError as error:
        raise RefusedError(
            _("This file is not the record of a deal, or it is damaged. %(cause)s") % {"cause": error}
        ) from None
    if len(records) > MOST_RECORDS:
        raise RefusedError(_("The file has more than the limit of %(limit)s records.") % {"limit": MOST_RECORDS})
    if any(len(record.moves) > MOST_MOVES for record in records):
        raise RefusedError(_("A record has more than the limit of %(limit)s moves.") % {"limit": MOST_MOVES})
    upload = Upload.objects.create(records=json.dumps([record.to_json() for record in records]), created_at=now)
    _make_room_for(upload)
    return upload


def has_unread_rules(data: bytes) -> bool:
    """Whether a file that was kept names house rules in a record of format 1, which is read without them."""
    return any(record.ignored_keys for record in rules.read_records(data))


def records_in(upload: Upload) -> list[rules.Record]:
    return rules.read_records(upload.records)


def forget_old(now: datetime) -> None:
    Upload.objects.filter(created_at__lt=now - LIFETIME).delete()


def _make_room_for(upload: Upload) -> None:
    """Delete the oldest uploads that are over the site's total. Refusing new ones would let one visitor stop all."""
    others = Upload.objects.exclude(id=upload.id).annotate(size=Length("records")).order_by("-created_at")
    total = len(upload.records)
    surplus = []
    for other_id, size in others.values_list("id", "size"):
        total += size
        if total > MOST_STORED_BYTES:
            surplus.append(other_id)
    Upload.objects.filter(id__in=surplus).delete()
