"""What one member sees beyond the public view. It holds nothing that depends on their card."""

from functools import cache
from typing import NotRequired

from typing_extensions import TypedDict

from domain.cards.powers import OPEN_POWERS, VOTE, Holder
from domain.commands import COMMANDS
from domain.model.game import Game
from domain.model.journal import latest_deaths
from domain.model.learned import LookAt
from domain.model.play import DropCause, Play
from domain.model.roster import Favour, Member
from domain.model.terms import RUNNING, Instant, MemberId, Rank, Seat, StepName
from domain.rules.looks import has_card_to_see, looks_due
from domain.rules.rights import missing_right
from domain.views.desk import Desk, desk
from domain.views.ghosts import PredictionOffer, prediction_offers
from domain.views.letters import letters_to
from domain.views.offers import Offer, offer


class DroppedChoice(TypedDict):
    power: str
    targets: list[Seat]
    why: DropCause


class ProxyBallot(TypedDict):
    by: str
    replaced: Seat | None
    """Whom the player had voted for."""
    replaced_blank: NotRequired[bool]


class OwnView(TypedDict):
    id: MemberId
    commands: list[str]
    """The types of command that this member has the right to send in this step."""
    card_to_see: bool
    """Whether the player must flip before they play on."""
    looks: list[LookAt]
    """What waits to be flipped, in order."""
    card_showing_until: Instant | None
    lovers_showing_until: Instant | None
    card_requested: bool
    declined: list[Favour]
    recovery_serial: int | None
    """For the meneur. It rises whenever the recovery code changes."""
    offers: list[Offer]
    """The ballot or the hunch, while one is open."""
    dropped: list[DroppedChoice]
    """A ballot or a hunch. A secret choice's drop shows on the secret screen alone."""
    proxy: ProxyBallot | None
    """Set while the standing ballot is one that a pilot cast."""
    choose_again: bool
    """An undo has reopened this step. Choosing doesn't clear it, or it would show who acts at night."""
    death: int | None
    """For a dead player, the journal's entry that told of it. It changes if they come back and die again."""
    predictions: list[PredictionOffer]
    """What a dead player can play."""
    done: bool
    letters: int
    epitaph: str | None
    """The member's own. Others read it at their death."""
    desk: Desk | None


def own_view(game: Game, member_id: MemberId) -> OwnView:
    play, member = game.play, game.roster.members[member_id]
    playing = play.step.name in RUNNING and member_id in play.living
    look, holder = game.learned.looks.get(member_id), Holder(member_id)
    at_lovers = game.learned.lover_looks.get(member_id)
    looks = looks_due(game, member_id) if playing else []
    return {
        "id": member_id,
        "commands": _commands(member.seated, member.rank, play.step.name),
        "card_to_see": bool(looks) and has_card_to_see(game, member_id),
        "looks": looks,
        "card_showing_until": look.showing_until if look and playing else None,
        "lovers_showing_until": at_lovers.showing_until if at_lovers and playing else None,
        "card_requested": member.wants_card,
        "declined": list(member.declined),
        "recovery_serial": game.roster.recoveries if member.rank is Rank.MENEUR else None,
        "offers": [
            offer(game, power, holder) for power in OPEN_POWERS if playing and power.status(game, holder) == "open"
        ],
        "dropped": _dropped(play, member_id) if playing and play.drops else [],
        "proxy": _proxy(play, member_id) if playing else None,
        "choose_again": playing and game.reopened,
        "death": latest_deaths(game.journal)[member_id]["id"] if member_id in play.dead else None,
        "predictions": prediction_offers(game, member_id),
        "done": member_id in play.done,
        "letters": len(letters_to(game, member_id)),
        "epitaph": member.epitaph,
        "desk": desk(game, member) if member.is_pilot else None,
    }


def _dropped(play: Play, seat: Seat) -> list[DroppedChoice]:
    drops = ((power.name, play.drop(power.name, seat)) for power in OPEN_POWERS)
    return [{"power": name, "targets": list(drop.targets), "why": drop.why} for name, drop in drops if drop]


def _proxy(play: Play, seat: Seat) -> ProxyBallot | None:
    ballot = play.choice(VOTE.name, seat)
    if not (ballot and ballot.proxy):
        return None
    shown: ProxyBallot = {"by": ballot.proxy.by, "replaced": ballot.proxy.replaced}
    if ballot.proxy.replaced_blank:
        shown["replaced_blank"] = True
    return shown


@cache
def _commands(seated: bool, rank: Rank, step: StepName) -> list[str]:
    member = Member(0, "", None, seated, rank)
    return [name for name, kind in COMMANDS.items() if step in kind.steps and not missing_right(member, kind)]
