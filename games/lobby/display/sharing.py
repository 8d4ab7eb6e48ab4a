"""An invitation as a seated player passes it on."""

from dataclasses import dataclass
from urllib.parse import quote

from django.utils.translation import gettext as _

from common.origins import is_only_local
from games.rule_sets.chosen import HasRules, rules_of


@dataclass(frozen=True)
class SharedInvitation:
    occasion: HasRules
    link: str

    @property
    def message(self) -> str:
        """The link is last and on its own line, so that nothing sticks to it."""
        words = _("Come and play %(mode)s with me!") % {"mode": rules_of(self.occasion).title}
        return f"{words}\n{self.link}"

    @property
    def whatsapp_link(self) -> str:
        return f"https://wa.me/?text={quote(self.message, safe='')}"

    @property
    def is_local(self) -> bool:
        return is_only_local(self.link)
