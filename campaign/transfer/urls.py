from django.urls import URLPattern, URLResolver, include, path

from campaign.transfer.views import archives, key, party

_party = [
    path("import/", party.import_party, name="import_party"),
    path("print/", party.printable, name="print_party"),
    path("roster.csv", party.roster, name="export_roster"),
    path("gear.csv", party.gear, name="export_gear"),
    path("days.csv", party.days, name="export_days"),
    path("roster-template.csv", party.roster_template, name="roster_template"),
    path("gear-template.csv", party.gear_template, name="gear_template"),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("party/", include(_party)),
    path("map/key.csv", key.export, name="export_key"),
    path("download/", archives.campaign_file, name="campaign_file"),
]
