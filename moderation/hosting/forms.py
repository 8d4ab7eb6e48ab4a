"""The site's controls, and the set-up page's form."""

from typing import Any

from django import forms
from django.contrib.auth.password_validation import validate_password
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from common import time_zones
from common.text import one_line
from moderation.models import Controls

_NEW_PASSWORD = forms.PasswordInput({"autocomplete": "new-password"}, render_value=True)


class ControlsForm(forms.ModelForm[Controls]):
    class Meta:
        model = Controls
        fields = ("name", "language", "announcement", "signup", "allows_no_bet", "default_rules")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.is_bound and "default_rules" not in self.data:
            self.fields["default_rules"].required = False  # A form that leaves it out keeps what is there.

    def clean_name(self) -> str:
        """The name goes into mail headers, which a line break would end."""
        typed: str = self.cleaned_data["name"]
        name = one_line(typed, len(typed))
        if not any(letter.isalnum() for letter in name):
            raise forms.ValidationError(_("The site’s name needs a letter or a digit."), code="invalid")
        if "=?" in name:  # Mail programs would decode what follows.
            raise forms.ValidationError(_("The site’s name cannot have “=?” in it."), code="invalid")
        return name


class SetUpForm(ControlsForm):
    """The controls, and the host's account. Someone who already plays here gives their own name and password."""

    username = forms.CharField(
        label=_("Your name"),
        help_text=_("Other players will see it."),
        max_length=150,
        widget=forms.TextInput({"autocomplete": "username", "autocapitalize": "words", "spellcheck": "false"}),
    )
    password1 = forms.CharField(label=_("Password"), help_text=_("At least 8 characters."), widget=_NEW_PASSWORD)
    password2 = forms.CharField(label=_("Password, again"), widget=_NEW_PASSWORD)
    # Filled in by the browser.
    time_zone = forms.CharField(required=False, widget=forms.HiddenInput)

    class Meta:
        model = Controls
        fields = ("name", "language", "signup", "allows_no_bet", "default_rules")
        widgets = {"signup": forms.RadioSelect}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._member: User | None = None

    def clean_username(self) -> str:
        typed = self.cleaned_data["username"]
        member = User.objects.named(typed)
        if member and member.check_password(self.data.get("password1", "")):
            self._member = member
            return member.username
        return User.objects.clean_new_name(typed)

    def clean_password1(self) -> str:
        password: str = self.cleaned_data["password1"]
        validate_password(password)
        return password

    def clean_password2(self) -> None:
        first = self.cleaned_data.get("password1")
        if first and first != self.cleaned_data["password2"]:
            raise forms.ValidationError(_("The two passwords are not the same."), code="mismatch")

    def host(self) -> User:
        """The member who was named, or else a new one who has not been saved."""
        if self._member:
            return self._member
        user = User(username=self.cleaned_data["username"])
        user.set_password(self.cleaned_data["password1"])
        if self.cleaned_data["time_zone"] in time_zones.known():
            user.time_zone = self.cleaned_data["time_zone"]
        return user
