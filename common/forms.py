"""Forms that every app can build on."""

from typing import Any

from django import forms


class FormWithDefaults(forms.Form):
    """A setting that was not sent at all takes its default."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""
        if self.is_bound:
            required = (field for field in self if field.field.required)
            self.data = {field.name: field.initial for field in required} | dict(self.data.items())
