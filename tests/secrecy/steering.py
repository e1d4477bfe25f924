"""Brings twins to the same public outcome by different secret ways, so that the comparison lasts for days."""

from domain.model.terms import Card


def agree_on_ballots(twins):
    exposed = twins.exposed()
    for voter, ballot in twins.world.play.choices.get("vote", {}).items():
        is_safe = set(ballot.targets) <= set(exposed)
        agreed = ballot.targets if is_safe else (next(seat for seat in exposed if seat != voter),)
        for world in twins.worlds:
            if (cast := world.play.choice("vote", voter)) is None or cast.targets != agreed:
                world.act(voter, "choose", power="vote", targets=list(agreed))


def agree_on_the_night(twins):
    if twins.world.play.step.name == "hunt":
        _agree_on_the_hunt(twins)
    else:
        _agree_on_the_victims(twins)


def _agree_on_the_hunt(twins):
    """Where a potion can make up for it, the second twin hunts when the first doesn't, or the other way round."""
    first, second = twins.worlds
    targets = [seat for seat in twins.exposed() if seat not in first.play.pack] or [None]
    prey = other_prey = twins.chance.choice(targets) if twins.chance.random() < 0.6 else None
    hunters = {seat for world in twins.worlds for seat in world.play.pack}
    potion = "poison" if prey else "save"
    if hunters <= set(twins.free()) and any((seat, potion) not in second.play.spent for seat in _medics(twins, second)):
        other_prey = None if prey else twins.chance.choice(targets)
    for world, target in ((first, prey), (second, other_prey)):
        for hunter in world.play.pack:
            _set(world, hunter, "hunt", target)


def _agree_on_the_victims(twins):
    first = twins.world.play
    for world in twins.worlds:
        ours, theirs = set(world.play.prey[world.play.day]), set(first.prey[first.day])
        for medic in _medics(twins, world):
            _set(world, medic, "save", min(ours - theirs, default=None))
            _set(world, medic, "poison", min(theirs - ours, default=None))


def _medics(twins, world):
    return [seat for seat in twins.free() if world.play.hands[seat].card is Card.SECOURISTE]


def _set(world, seat, power, target):
    if world.play.targets_of(power).get(seat) == target:
        return
    if target is None:
        world.act(seat, "withdraw", power=power)
    else:
        world.act(seat, "choose", power=power, targets=[target])
