"""What the admin's dashboard says of the database's disk and pages."""

from django import template
from django.utils.translation import gettext as _

from accounts.models import User
from buraco_site.backends import database
from buraco_site.monitoring import storage
from buraco_site.storage.faults import Fault

register = template.Library()


@register.simple_tag
def database_trouble(reader: User) -> str:
    """Empty while all is well. Only a host is told what to do on the server."""
    fault = storage.fault()
    if fault is None:
        return ""
    if not reader.is_superuser:
        return _("The site’s database has a fault. Tell the host at once.")
    if fault is Fault.DAMAGED:
        return _("The database is damaged. Stop the site, and run “buraco audit”, which says what to do.")
    if fault is Fault.FULL:
        return database.explain_full_disk()
    return _("The database could not be read or written just now. Check its disk, and read the site’s log.")
