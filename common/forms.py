"""Forms that every app can build on."""

from typing import Any

from django import forms


class FormWithDefaults(forms.Form):
    """A form in which a required field that was not sent at all takes its initial value."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""
        if self.is_bound:
            defaults = {field.name: field.initial for field in self if field.field.required}
            self.data = defaults | dict(self.data.items())
