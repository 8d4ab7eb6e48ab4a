"""The list of new members, pasted or in a file."""

from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext_lazy as _

from common.errors import RefusedError
from moderation.enrolment import lists

# The preview sends a file's text back in the box, which must fit in DATA_UPLOAD_MAX_MEMORY_SIZE.
LARGEST_LIST_KB = 80
_TOO_LARGE = _("A list has at most %(most)s KB. Copy just the names.")


class ListForm(forms.Form):
    text = forms.CharField(
        label=_("Names"),
        help_text=_("One on each line, or cells copied from a spreadsheet. Other players will see these names."),
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 8, "spellcheck": "false"}),
    )
    file = forms.FileField(
        label=_("Or a spreadsheet saved as CSV"),
        required=False,
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,text/csv,text/plain"}),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        too_large = _TOO_LARGE % {"most": LARGEST_LIST_KB}
        self.fields["file"].widget.attrs |= {"data-most-kb": LARGEST_LIST_KB, "data-too-large": too_large}

    def clean_file(self) -> str:
        file: UploadedFile[bytes] | None = self.cleaned_data["file"]
        if file is None:
            return ""
        _check_size(file.size or 0)
        try:
            return lists.decode(file.read())
        except RefusedError as refusal:
            raise forms.ValidationError(str(refusal)) from None

    def clean(self) -> None:
        if self.errors:
            return
        self.list_text = self.cleaned_data["file"] or self.cleaned_data["text"]
        _check_size(len(self.list_text.encode()))
        try:
            self.members = lists.read(self.list_text)
        except RefusedError as refusal:
            raise forms.ValidationError(str(refusal)) from None
        if not self.members.columns:
            raise forms.ValidationError(_("There are no names in that. Paste a list, or choose a file."))


def _check_size(size: int) -> None:
    if size > LARGEST_LIST_KB * 1000:
        raise forms.ValidationError(_TOO_LARGE, params={"most": LARGEST_LIST_KB})
