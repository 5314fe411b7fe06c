from django.db import transaction

from campaign.journal.executor import perform
from campaign.journal.unjournaled import UnjournaledChange
from campaign.journal.writing import Click
from campaign.models import Campaign, Link, User
from campaign.models.seats import new_secret
from rules.core.errors import Refused


@transaction.atomic
def offer_setup() -> str | None:
    """A fresh secret for the setup link, in place of any older one; None once there is a GM."""
    Link.objects.filter(purpose=Link.Purpose.SETUP).delete()
    return None if User.objects.exists() else Link.objects.issue(purpose=Link.Purpose.SETUP)


@transaction.atomic
def claim_server(secret: str, username: str, password: str) -> User:
    spent, _ = Link.objects.opened_by(secret).filter(purpose=Link.Purpose.SETUP).delete()
    if not spent:
        raise Refused("This link has been used.")
    return User.objects.create_user(username, password=password)


@transaction.atomic
def accept_invitation(link: Link, gm: User | None, username: str = "", password: str = "") -> User:
    """Without a GM, it makes one."""
    spent, _ = Link.objects.filter(pk=link.pk).delete()
    if not spent:
        raise Refused("This link has been used.")
    gm = gm or User.objects.create_user(username, password=password)
    if link.campaign_id:
        perform(link.campaign_id, Click(gm.username), UnjournaledChange.of(_admit, link, gm))
    return gm


def _admit(campaign: Campaign, link: Link, gm: User) -> None:
    if link.purpose == Link.Purpose.CO_GM:
        campaign.gms.add(gm)


def find_co_gm(campaign: Campaign, number: int, remover: str) -> User:
    gm = campaign.gms.filter(pk=number).exclude(username=remover).first()
    if gm is None:
        raise Refused("Only another of this campaign’s GMs can be removed.")
    if gm == campaign.founder:
        raise Refused(f"{gm.username} founded this campaign, and cannot be removed.")
    return gm


def remove_gm(campaign: Campaign, number: int, remover: str, *, replaces_links: bool) -> None:
    """Their unused invitations could let them back in, and nobody knows whose those are."""
    campaign.gms.remove(find_co_gm(campaign, number, remover))
    campaign.invitations.all().delete()
    if replaces_links:
        for seat in campaign.seats.all():
            seat.secret = new_secret()
            seat.save(update_fields=["secret"])


@transaction.atomic
def change_password(gm: User, password: str) -> None:
    """Whoever knew the old one could have made an invitation to come back by."""
    gm.set_password(password)
    gm.save(update_fields=["password"])
    Link.objects.filter(campaign__gms=gm).delete()


@transaction.atomic
def make_demo_gm() -> tuple[User, str]:
    """A GM with no password, and the secret of a link that signs them in."""
    gm = User.objects.create_user("GM")
    return gm, Link.objects.issue(purpose=Link.Purpose.SIGN_IN, user=gm)
