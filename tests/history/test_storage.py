"""A party is read from its rows only when another process has changed it."""

from django.db import transaction

from campaign.journal import storage
from campaign.journal.writing import Click, Write
from campaign.models import Campaign
from tests.factories import party_of


def opened(campaign):
    return Campaign.objects.select_related("party").get(pk=campaign.pk)


def wound(campaign, hp):
    write = Write(opened(campaign), Click("Morgan"))
    write.save(write.party.with_characters(write.party.characters[0].but(hp=hp)))


def test_a_party_that_this_process_saved_takes_no_query(campaign, django_assert_num_queries):
    wound(campaign, 1)
    again = opened(campaign)
    with django_assert_num_queries(0):
        assert storage.load(again).characters[0].hp == 1


def test_a_change_by_another_process_is_read(campaign, monkeypatch):
    with monkeypatch.context() as elsewhere:
        elsewhere.setattr(storage, "_loaded", {})
        wound(campaign, 1)
    assert storage.load(opened(campaign)).characters[0].hp == 1


def test_a_change_that_was_rolled_back_is_not_mistaken_for_the_next(campaign):
    with transaction.atomic():
        wound(campaign, 1)
        assert party_of(campaign).characters[0].hp == 1
        transaction.set_rollback(True)
    assert party_of(campaign).characters[0].hp > 2
    wound(campaign, 2)
    assert party_of(campaign).characters[0].hp == 2


def test_a_read_that_a_write_overtook_is_not_kept(campaign):
    """The rollback stands for a restore, which brings the earlier stamp back."""
    overtaken = opened(campaign)
    with transaction.atomic():
        wound(campaign, 1)
        party_of(campaign)
        storage.load(overtaken)
        transaction.set_rollback(True)
    assert party_of(campaign).characters[0].hp > 1
