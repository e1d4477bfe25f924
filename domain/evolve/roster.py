"""How events change the roster."""

from collections.abc import Callable
from typing import Any

from domain import events
from domain.evolve.play import without
from domain.model.narration import PilotsLine
from domain.model.roster import CLAIM_LIFETIME, MAX_CLAIMS, Favour, Member, Roster, SeatClaim, Warrant
from domain.model.terms import Farewell, MemberId, Rank
from domain.model.values import replace


def _with(roster: Roster, member: Member) -> Roster:
    return replace(roster, members={**roster.members, member.id: member})


def _signed_out(roster: Roster, member: MemberId, why: Farewell) -> Roster:
    token_hash = roster.members[member].token_hash
    former = {**roster.former_tokens, token_hash: why} if token_hash else roster.former_tokens
    roster = _with_lapsed_claims(roster, lambda claim: claim.member == member)
    return replace(roster, former_tokens=former, passes=without(roster.passes, member))


def _with_lapsed_claims(roster: Roster, lapses: Callable[[SeatClaim], bool]) -> Roster:
    claims = {
        token_hash: replace(claim, state="lapsed") if claim.state == "open" and lapses(claim) else claim
        for token_hash, claim in roster.claims.items()
    }
    return replace(roster, claims=claims)


def _no_longer_declined(member: Member, request: Favour) -> Member:
    return replace(member, declined=tuple(other for other in member.declined if other != request))


def _warrant(roster: Roster, event: events.SeatMoved) -> Warrant | None:
    if event.through == "recovery_code":
        return Warrant(None)
    if event.through == "earlier_game":
        return None
    issuer = roster.members[event.accepted_by or roster.passes[event.member].issuer]
    return Warrant(issuer.token_hash)


def _without_passes_from(roster: Roster, issuer: MemberId) -> Roster:
    passes = {member: held for member, held in roster.passes.items() if held.issuer != issuer}
    return replace(roster, passes=passes)


def _joined(roster: Roster, event: events.Joined) -> Roster:
    member = Member(event.member, event.name, event.token_hash, event.seated, entered_as=((event.name, event.seated),))
    claims = without(roster.claims, event.token_hash) if event.token_hash else roster.claims
    return replace(_with(roster, member), arrivals=roster.arrivals + 1, claims=claims)


def _seat_reserved(roster: Roster, event: events.SeatReserved) -> Roster:
    member = Member(event.member, event.name, token_hash=None, seated=True, away=True)
    return replace(_with(roster, member), arrivals=roster.arrivals + 1)


def _arrived(roster: Roster, event: events.Arrived) -> Roster:
    roster = _signed_out(roster, event.member, Farewell.MOVED)  # It has no token, but may have other claims and a code.
    roster = replace(roster, claims=without(roster.claims, event.token_hash))
    return _with(roster, replace(roster.members[event.member], token_hash=event.token_hash, away=False))


def _entry_corrected(roster: Roster, event: events.EntryCorrected) -> Roster:
    member = roster.members[event.member]
    entered_as = (*member.entered_as, (event.name, event.seated))
    return _with(roster, replace(member, name=event.name, seated=event.seated, entered_as=entered_as))


def _departed(roster: Roster, event: events.Departed) -> Roster:
    roster = _without_passes_from(_signed_out(roster, event.member, event.why), event.member)
    return replace(roster, members=without(roster.members, event.member))


def _renamed(roster: Roster, event: events.Renamed) -> Roster:
    return _with(roster, replace(roster.members[event.member], name=event.name, entered_as=()))


def _seating_changed(roster: Roster, event: events.SeatingChanged) -> Roster:
    member = _no_longer_declined(roster.members[event.member], "seat")
    return _with(roster, replace(member, seated=event.seated, wants_seat=event.wants_seat, entered_as=()))


def _rank_changed(roster: Roster, event: events.RankChanged) -> Roster:
    if event.rank is Rank.MENEUR:
        # Nobody but the new meneur may hold a code to their seat, the last one's recovery code included.
        roster = replace(roster, recoveries=roster.recoveries + 1, passes=without(roster.passes, event.member))
    if event.rank is Rank.GUEST:
        roster = _without_passes_from(roster, event.member)
    return _with(roster, replace(roster.members[event.member], rank=event.rank))


def _configured(roster: Roster, event: events.Configured) -> Roster:
    return replace(roster, settings=event.settings)


def _cards_chosen(roster: Roster, event: events.CardsChosen) -> Roster:
    return replace(roster, chosen_cards=event.cards, pinned_cards=event.pinned)


def _deal_scheduled(roster: Roster, event: events.DealScheduled) -> Roster:
    return replace(roster, deal_at=event.at, deal_failure=None)


def _deal_failed(roster: Roster, event: events.DealFailed) -> Roster:
    return replace(roster, deal_at=None, deal_failure=event.reason)


def _dealt(roster: Roster, event: events.Dealt) -> Roster:
    return replace(roster, deal_at=None, deal_failure=None)


def _lock_set(roster: Roster, event: events.LockSet) -> Roster:
    if event.locked:
        return replace(roster, locked=True)
    return replace(roster, locked=False, arrivals_at_opening=roster.arrivals, claims_at_opening=roster.claims_made)


def _pass_issued(roster: Roster, event: events.PassIssued) -> Roster:
    member = roster.members[event.member]
    roster = _with(roster, replace(member, passes_issued=max(member.passes_issued, event.seat_pass.serial)))
    return replace(roster, passes={**roster.passes, event.member: event.seat_pass})


def _seat_moved(roster: Roster, event: events.SeatMoved) -> Roster:
    member, warrant = roster.members[event.member], _warrant(roster, event)
    roster = _signed_out(roster, event.member, Farewell.MOVED)
    moved_from = {**roster.moved_from, member.token_hash: member.id} if member.token_hash else roster.moved_from
    roster = replace(roster, moved_from=moved_from, claims=without(roster.claims, event.token_hash))
    if event.through != "own_code":
        roster = _without_passes_from(roster, event.member)  # Whoever has the lost phone may have issued them.
    if event.through == "recovery_code":
        roster = replace(roster, recoveries=roster.recoveries + 1)
    return _with(roster, replace(member, token_hash=event.token_hash, moved_on=warrant))


def _claim_made(roster: Roster, event: events.ClaimMade) -> Roster:
    roster = _with_lapsed_claims(roster, lambda claim: not claim.waits(event.expires_at - CLAIM_LIFETIME))
    claims = [*roster.claims.items(), (event.token_hash, SeatClaim(event.claim, event.member, event.expires_at))]
    return replace(roster, claims=dict(claims[-MAX_CLAIMS:]), claims_made=event.claim)


def _claim_closed(roster: Roster, event: events.ClaimClosed) -> Roster:
    claim = replace(roster.claims[event.token_hash], state=event.state)
    return replace(roster, claims={**roster.claims, event.token_hash: claim})


def _declined(roster: Roster, event: events.Declined) -> Roster:
    member = roster.members[event.member]
    member = replace(member, wants_card=False) if event.request == "card" else replace(member, wants_seat=False)
    return _with(roster, replace(member, declined=(*member.declined, event.request)))


def _card_requested(roster: Roster, event: events.CardRequested) -> Roster:
    return _with(roster, replace(_no_longer_declined(roster.members[event.seat], "card"), wants_card=True))


def _card_reopened(roster: Roster, event: events.CardReopened) -> Roster:
    return _with(roster, replace(_no_longer_declined(roster.members[event.seat], "card"), wants_card=False))


def _letter_written(roster: Roster, event: events.LetterWritten) -> Roster:
    return replace(roster, letters=(*roster.letters, event.letter))


def _letter_retracted(roster: Roster, event: events.LetterRetracted) -> Roster:
    return replace(roster, letters=tuple(letter for letter in roster.letters if letter.id != event.letter))


def _personalised(roster: Roster, event: events.Personalised) -> Roster:
    return _with(roster, replace(roster.members[event.member], emoji=event.emoji, epitaph=event.epitaph))


def _line_added(roster: Roster, event: events.LineAdded) -> Roster:
    lines = (*roster.narration.lines, PilotsLine(event.line, event.topic, event.text))
    return replace(roster, narration=replace(roster.narration, lines=lines, lines_added=event.line))


def _line_removed(roster: Roster, event: events.LineRemoved) -> Roster:
    lines = tuple(line for line in roster.narration.lines if line.id != event.line)
    return replace(roster, narration=replace(roster.narration, lines=lines))


def _deal_cancelled(roster: Roster, event: events.DealCancelled) -> Roster:
    members = {member.id: replace(member, wants_card=False, declined=()) for member in roster.members.values()}
    return replace(roster, members=members, letters=())


def _rematch_opened(roster: Roster, event: events.RematchOpened) -> Roster:
    return replace(roster, rematch=event.code, rematches_opened=roster.rematches_opened + 1)


def _rematch_deleted(roster: Roster, event: events.RematchDeleted) -> Roster:
    return replace(roster, rematch=None)


def _descended(roster: Roster, event: events.Descended) -> Roster:
    return replace(roster, rematch_of=event.previous)


CHANGES: dict[type, Callable[[Roster, Any], Roster]] = {
    events.Joined: _joined,
    events.SeatReserved: _seat_reserved,
    events.Arrived: _arrived,
    events.EntryCorrected: _entry_corrected,
    events.Departed: _departed,
    events.Renamed: _renamed,
    events.SeatingChanged: _seating_changed,
    events.RankChanged: _rank_changed,
    events.Configured: _configured,
    events.CardsChosen: _cards_chosen,
    events.DealScheduled: _deal_scheduled,
    events.DealFailed: _deal_failed,
    events.Dealt: _dealt,
    events.LockSet: _lock_set,
    events.PassIssued: _pass_issued,
    events.SeatMoved: _seat_moved,
    events.ClaimMade: _claim_made,
    events.ClaimClosed: _claim_closed,
    events.Declined: _declined,
    events.CardRequested: _card_requested,
    events.CardReopened: _card_reopened,
    events.LetterWritten: _letter_written,
    events.LetterRetracted: _letter_retracted,
    events.Personalised: _personalised,
    events.LineAdded: _line_added,
    events.LineRemoved: _line_removed,
    events.DealCancelled: _deal_cancelled,
    events.RematchOpened: _rematch_opened,
    events.RematchDeleted: _rematch_deleted,
    events.Descended: _descended,
}
