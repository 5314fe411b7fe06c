from django.urls.converters import IntConverter


class NumberConverter(IntConverter):
    """Small enough for any database's integer column."""

    regex = "[0-9]{1,9}"
