from campaign.journal.writing import Write
from tests.factories import prepare


def set_party(campaign, party):
    """Outside the journal, for a state that would take many steps to come to."""
    prepare(campaign, lambda locked: Write(locked, None).save(party))
