"""`buraco verify`: check that each record's deck follows from its commitment."""

from argparse import ArgumentParser, Namespace

from buraco.commands import exits, sources
from buraco.i18n import gettext as _
from buraco.i18n import gettext_noop
from buraco.rules import RecordError

HELP = gettext_noop("Check the shuffle of each record in a file.")


def add_arguments(parser: ArgumentParser) -> None:
    sources.add_file_argument(parser)


def run(arguments: Namespace) -> int:
    try:
        records = sources.load(arguments.file)
    except RecordError as error:
        return exits.fail(exits.UNREADABLE, error)

    status = exits.OK
    cuts_by_commitment: dict[str, tuple[str, ...]] = {}
    for number, record in enumerate(records, 1):
        shuffle = record.shuffle
        fault = record.shuffle_fault()
        if shuffle and not fault:
            # Cuts that could differ from deal to deal would let the site choose each later deck.
            first_cuts = cuts_by_commitment.setdefault(shuffle.commitment, shuffle.cuts)
            if shuffle.cuts != first_cuts:
                fault = _("Its cuts are not those of an earlier deal of the same game.")
        if fault or shuffle is None:
            print(_("Record %(number)s does not hold. %(fault)s") % {"number": number, "fault": fault})
            status = exits.REFUSED
        else:
            print(_("Record %(number)s holds.") % {"number": number})
            print(" ", _("Commitment: %(commitment)s") % {"commitment": shuffle.commitment})
            print(" ", _("Cuts: %(cuts)s") % {"cuts": ", ".join(map(repr, shuffle.cuts))})
    return status
