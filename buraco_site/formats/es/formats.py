"""Spanish numbers are grouped with a full stop, where Django has a space."""

THOUSAND_SEPARATOR = "."
