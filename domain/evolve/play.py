"""How events change the play."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from domain import events
from domain.model.play import DONE, Choice, Deed, Drop, Hand, HandChange, Outcome, Play, Step
from domain.model.terms import Contest, DecisionKind, Seat, StepName
from domain.model.values import replace

K = TypeVar("K")
V = TypeVar("V")


def without(mapping: Mapping[K, V], key: K) -> dict[K, V]:
    return {other: value for other, value in mapping.items() if other != key}


def seated_late(play: Play, seat: Seat, hand: Hand) -> Play:
    hands = {**play.hands, seat: hand}
    return replace(play, hands=hands, living=(*play.living, seat), revealed=play.revealed | {seat})


def with_arrival(play: Play, seat: Seat) -> Play:
    """Whoever comes in the lobby was never away, and whoever comes after the end never played."""
    if seat not in play.away or play.outcome:
        return play
    return _with_the_living(replace(play, away=play.away - {seat}))


def _with_the_living(play: Play) -> Play:
    return replace(play, living=tuple(seat for seat in play.living_or_away if seat not in play.away))


def _but(seats: tuple[Seat, ...], seat: Seat) -> tuple[Seat, ...]:
    return tuple(other for other in seats if other != seat)


def _owed_by_others(play: Play, seat: Seat) -> tuple[tuple[DecisionKind, Seat], ...]:
    return tuple((kind, other) for kind, other in play.last_acts if other != seat)


def _filed(by_power: Mapping[str, Mapping[Seat, V]], power: str, seat: Seat, value: V) -> dict[str, Mapping[Seat, V]]:
    return {**by_power, power: {**by_power.get(power, {}), seat: value}}


def _unfiled(by_power: Mapping[str, Mapping[Seat, V]], power: str, seat: Seat) -> Mapping[str, Mapping[Seat, V]]:
    if seat not in by_power.get(power, ()):
        return by_power
    others, left = without(by_power, power), without(by_power[power], seat)
    return {**others, power: left} if left else others


def _touching(play: Play, seat: Seat, power: str) -> frozenset[tuple[Seat, str]] | None:
    return None if play.touched is None else play.touched | {(seat, power)}


def _with_hand(play: Play, seat: Seat, hand: Hand) -> Play:
    change = HandChange(play.day, play.step.name, seat, play.hands[seat], hand)
    return replace(play, hands={**play.hands, seat: hand}, hand_changes=(*play.hand_changes, change))


def _acted(play: Play, event: events.Acted) -> Play:
    return replace(play, touched=frozenset()) if play.touched is None else play


def _dealt(play: Play, event: events.Dealt) -> Play:
    # Seat order must not hang on the order of a JSON object's keys.
    hands = dict(sorted(event.hands.items()))
    return _with_the_living(replace(play, hands=hands, away=frozenset(event.away)))


def _arrived(play: Play, event: events.Arrived) -> Play:
    return with_arrival(play, event.member)


def _deal_cancelled(play: Play, event: events.DealCancelled) -> Play:
    return Play(Step(event.lobby, StepName.LOBBY))


def _step_opened(play: Play, event: events.StepOpened) -> Play:
    still_called = play.election_called and event.step.name is not StepName.ELECTION
    if event.step.name is not StepName.RESCUE:
        play = replace(play, drops={}, played_at_nightfall={})
    return replace(play, step=event.step, day=event.day, done=frozenset(), election_called=still_called)


def _step_replanned(play: Play, event: events.StepReplanned) -> Play:
    return replace(play, step=event.step)


def _decision_set(play: Play, event: events.DecisionSet) -> Play:
    return replace(play, decision=event.decision)


def _chose(play: Play, event: events.Chose) -> Play:
    power, seat = event.power, event.seat
    return replace(
        play,
        choices=_filed(play.choices, power, seat, Choice(event.targets, event.real, event.proxy)),
        drops=_unfiled(play.drops, power, seat),
        touched=_touching(play, seat, power),
    )


def _withdrew(play: Play, event: events.Withdrew) -> Play:
    power, seat = event.power, event.seat
    choices, drops = _unfiled(play.choices, power, seat), _unfiled(play.drops, power, seat)
    return replace(play, choices=choices, drops=drops, touched=_touching(play, seat, power))


def _choice_dropped(play: Play, event: events.ChoiceDropped) -> Play:
    drops = _filed(play.drops, event.power, event.seat, Drop(event.targets, event.why))
    return replace(play, choices=_unfiled(play.choices, event.power, event.seat), drops=drops)


def _played_at_nightfall(play: Play, event: events.PlayedAtNightfall) -> Play:
    return replace(play, played_at_nightfall=_filed(play.played_at_nightfall, event.power, event.seat, event.targets))


def _choices_lapsed(play: Play, event: events.ChoicesLapsed) -> Play:
    def deeds(*, real: bool) -> tuple[Deed, ...]:
        return tuple(
            Deed(event.day, seat, event.power, choice.targets)
            for seat, choice in play.choices[event.power].items()
            if event.remembered and choice.real == real
        )

    return replace(
        play,
        choices=without(play.choices, event.power),
        deeds=play.deeds + deeds(real=True),
        decoy_deeds=play.decoy_deeds + deeds(real=False),
    )


def _power_spent(play: Play, event: events.PowerSpent) -> Play:
    return replace(play, spent=play.spent | {(event.seat, event.power)})


def _powers_restored(play: Play, event: events.PowersRestored) -> Play:
    return replace(play, spent=frozenset((seat, power) for seat, power in play.spent if seat != event.seat))


def _done_set(play: Play, event: events.DoneSet) -> Play:
    done = play.done | {event.seat} if event.done else play.done - {event.seat}
    return replace(play, done=done, touched=_touching(play, event.seat, DONE))


def _done_cleared(play: Play, event: events.DoneCleared) -> Play:
    return replace(play, done=frozenset())


def _new_mayor(play: Play, event: events.Elected | events.MayorNamed) -> Play:
    return replace(play, mayor=event.mayor)


def _hunt_closed(play: Play, event: events.HuntClosed) -> Play:
    prey, hunted = {**play.prey, play.day: event.prey}, {**play.hunted, play.day: event.prey}
    places = play.places if event.quiet else without(play.places, Contest.HUNT)
    off = play.hunts_called_off if event.places else play.hunts_called_off | {play.day}
    return replace(play, prey=prey, hunted=hunted, hunt_places=event.places, places=places, hunts_called_off=off)


def _vote_closed(play: Play, event: events.VoteClosed) -> Play:
    return replace(play, places=without(play.places, Contest.VOTE))


def _tied(play: Play, event: events.Tied) -> Play:
    return replace(play, tie=event.tie)


def _tie_broken(play: Play, event: events.TieBroken) -> Play:
    assert play.tie
    if event.picked is None:
        return replace(play, tie=replace(play.tie, places=0))
    designated, tied = (*play.tie.designated, event.picked), _but(play.tie.tied, event.picked)
    return replace(play, tie=replace(play.tie, designated=designated, tied=tied, places=play.tie.places - 1))


def _verdict_reached(play: Play, event: events.VerdictReached) -> Play:
    return replace(play, tie=None)


def _converted(play: Play, event: events.Converted) -> Play:
    hand = replace(play.hands[event.seat], camp=event.camp, converted_on=play.day)
    return replace(_with_hand(play, event.seat, hand), revealed=play.revealed | {event.seat})


def _revealing(play: Play, seat: Seat) -> Play:
    camps = play.revealed_camps if play.hands[seat].camp is None else play.revealed_camps | {seat}
    return replace(play, revealed=play.revealed | {seat}, revealed_camps=camps)


def _died(play: Play, event: events.Died) -> Play:
    seat, tie, prey = event.seat, play.tie, play.prey
    if tie:
        tie = replace(tie, designated=_but(tie.designated, seat), tied=_but(tie.tied, seat))
    if play.step.name is StepName.RESCUE:
        prey = {**prey, play.day: _but(prey[play.day], seat)}
    return replace(
        play if play.house_rules.hidden_cards else _revealing(play, seat),
        living=_but(play.living, seat),
        dead={**play.dead, seat: event.cause},
        done=play.done - {seat},
        tie=tie,
        prey=prey,
    )


def _went_home(play: Play, event: events.WentHome) -> Play:
    return replace(play, gone=play.gone | {event.seat})


def _shot_owed(play: Play, event: events.ShotOwed) -> Play:
    """Owing one gives the card away, even where deaths don't."""
    return replace(_revealing(play, event.seat), last_acts=(*play.last_acts, (DecisionKind.SHOT, event.seat)))


def _shot_settled(play: Play, event: events.ShotSettled) -> Play:
    return replace(play, last_acts=_owed_by_others(play, event.seat))


def _revived(play: Play, event: events.Revived) -> Play:
    dead, gone = without(play.dead, event.seat), play.gone - {event.seat}
    return _with_the_living(replace(play, dead=dead, gone=gone, last_acts=_owed_by_others(play, event.seat)))


def _admitted(play: Play, event: events.Admitted) -> Play:
    return seated_late(play, event.seat, event.hand)


def _card_changed(play: Play, event: events.CardChanged) -> Play:
    """What was played at nightfall went with the old card, or was a decoy's."""
    for power in play.played_at_nightfall:
        play = replace(play, played_at_nightfall=_unfiled(play.played_at_nightfall, power, event.seat))
    return replace(_with_hand(play, event.seat, event.hand), revealed_camps=play.revealed_camps - {event.seat})


def _places_set(play: Play, event: events.PlacesSet) -> Play:
    return replace(play, places={**play.places, event.contest: event.places})


def _election_called(play: Play, event: events.ElectionCalled) -> Play:
    return replace(play, election_called=True)


def _hint_given(play: Play, event: events.HintGiven) -> Play:
    return replace(play, hints=play.hints + 1)


def _ended(play: Play, event: events.Ended) -> Play:
    outcome = Outcome(event.result, event.winners)
    return replace(play, step=Step(event.step, StepName.OVER), outcome=outcome, drops={}, decision=None, tie=None)


CHANGES: dict[type, Callable[[Play, Any], Play]] = {
    events.Acted: _acted,
    events.Dealt: _dealt,
    events.Arrived: _arrived,
    events.DealCancelled: _deal_cancelled,
    events.StepOpened: _step_opened,
    events.StepReplanned: _step_replanned,
    events.DecisionSet: _decision_set,
    events.Chose: _chose,
    events.Withdrew: _withdrew,
    events.ChoiceDropped: _choice_dropped,
    events.PlayedAtNightfall: _played_at_nightfall,
    events.ChoicesLapsed: _choices_lapsed,
    events.PowerSpent: _power_spent,
    events.PowersRestored: _powers_restored,
    events.DoneSet: _done_set,
    events.DoneCleared: _done_cleared,
    events.Elected: _new_mayor,
    events.MayorNamed: _new_mayor,
    events.HuntClosed: _hunt_closed,
    events.VoteClosed: _vote_closed,
    events.Tied: _tied,
    events.TieBroken: _tie_broken,
    events.VerdictReached: _verdict_reached,
    events.Converted: _converted,
    events.Died: _died,
    events.WentHome: _went_home,
    events.ShotOwed: _shot_owed,
    events.ShotSettled: _shot_settled,
    events.Revived: _revived,
    events.Admitted: _admitted,
    events.CardChanged: _card_changed,
    events.PlacesSet: _places_set,
    events.ElectionCalled: _election_called,
    events.HintGiven: _hint_given,
    events.Ended: _ended,
}
