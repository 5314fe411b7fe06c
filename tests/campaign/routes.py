from django.urls import URLResolver, get_resolver


def _routes(patterns, arguments=()):
    for pattern in patterns:
        taken = (*arguments, *pattern.pattern.converters)
        if isinstance(pattern, URLResolver):
            yield from _routes(pattern.url_patterns, taken)
        else:
            yield pattern.name, taken


# Each route within a campaign, and whether it also takes a number.
CAMPAIGN_ROUTES = {
    name: "number" in arguments
    for name, arguments in _routes(get_resolver().url_patterns)
    if "campaign_id" in arguments
}
