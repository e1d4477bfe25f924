"""Counting the election and the village's vote."""

from collections import Counter
from collections.abc import Collection, Iterable

from domain.cards import DECK
from domain.cards.powers import VOTE
from domain.events import Elected, Spared, Tied, VerdictReached, VoteClosed
from domain.model.absence import fit_for_mayor
from domain.model.places import places, rank
from domain.model.play import Ballots, Play, Tie
from domain.model.terms import Card, Cause, Contest, Seat
from domain.rules.deaths import kill
from domain.transaction import Transaction


def elect(tx: Transaction) -> None:
    play = tx.play
    ballots = _ballots(play)
    ranking = rank((target for _, target in ballots), play.living, 1)
    (mayor,) = ranking.placed or tx.draw(f"mayor/{play.day}", fit_for_mayor(tx.game, ranking.tied or play.living))
    tx.emit(Elected(mayor=mayor, ballots=ballots, drawn=not ranking.placed))


def count_vote(tx: Transaction) -> Tie:
    """Makes the ballots public. The result has no one tied if the ballots alone have filled the places."""
    play, available = tx.play, places(tx.game, Contest.VOTE)
    ballots, blank = (_ballots(play), _blank_voters(play)) if available else ((), ())
    tx.emit(VoteClosed(ballots=ballots, places=available, blank=blank))
    votes = Counter(target for voter, target in ballots for _ in range(_weight(play, [voter])))
    for_nobody = _weight(play, blank)
    placed, tied, left = rank((seat for seat in votes.elements() if votes[seat] > for_nobody), play.living, available)
    level = [seat for seat in play.living if votes[seat] == for_nobody > 0]
    if level and not tied and len(placed) < available:
        return Tie(tuple(placed), tuple(level), available - len(placed), ballots, blank, with_nobody=True)
    return Tie(tuple(placed), tuple(tied), left, ballots, blank)


def judge(tx: Transaction, count: Tie) -> None:
    if count.tied:
        tx.emit(Tied(tie=count))
    else:
        give_verdict(tx, count.designated)


def give_verdict(tx: Transaction, designated: Collection[Seat]) -> None:
    in_seat_order = tuple(seat for seat in tx.play.living if seat in designated)
    tx.emit(VerdictReached(designated=in_seat_order))
    condemned = []
    for seat in in_seat_order:
        if card := _saving_card(tx, seat):
            tx.emit(Spared(seat=seat, by=card))
        else:
            condemned.append(seat)
    kill(tx, condemned, Cause.VOTE)


def _saving_card(tx: Transaction, seat: Seat) -> Card | None:
    own = tx.play.hands[seat].card
    if DECK[own].escapes_verdict(tx, seat):
        return own
    return min((card for card, rules in DECK.items() if rules.spares(tx, seat)), default=None)


def _weight(play: Play, voters: Iterable[Seat]) -> int:
    return sum(2 if voter == play.mayor else 1 for voter in voters)


def _blank_voters(play: Play) -> tuple[Seat, ...]:
    return tuple(seat for seat in play.living if (ballot := play.choice(VOTE.name, seat)) and not ballot.targets)


def _ballots(play: Play) -> Ballots:
    # In seat order: the order in which people voted is nobody's business.
    cast = play.targets_of(VOTE.name)
    return tuple((seat, cast[seat]) for seat in play.living if seat in cast)
