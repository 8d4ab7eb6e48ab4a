"""Where our players write numbers and dates otherwise than Django does."""

from django.utils.translation import gettext_noop as _

# Django's catalogues begin these with a capital, which is wrong in mid-sentence. Naming them lets ours overrule that.
CALENDAR = (
    *(_("Monday"), _("Tuesday"), _("Wednesday"), _("Thursday"), _("Friday"), _("Saturday"), _("Sunday")),
    *(_("January"), _("February"), _("March"), _("April"), _("May"), _("June")),
    *(_("July"), _("August"), _("September"), _("October"), _("November"), _("December")),
)
