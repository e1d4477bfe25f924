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
    """Where a potion, a shield or the Local can make up for it, one twin hunts when the other doesn't."""
    first, second = twins.worlds
    _raise_the_shields(twins)
    targets = [seat for seat in twins.exposed() if seat not in first.play.pack and seat not in _safe(first)] or [None]
    prey = other_prey = twins.chance.choice(targets) if twins.chance.random() < 0.6 else None
    hunters = {seat for world in twins.worlds for seat in world.play.pack}
    potion = "poison" if prey else "save"
    if hunters <= set(twins.free()) and any((seat, potion) not in second.play.spent for seat in _medics(twins, second)):
        other_prey = None if prey else twins.chance.choice(targets)
    unharmed = _safe(second).intersection(second.play.living).difference(second.play.pack)
    local = [seat for seat in sorted(unharmed) if second.play.hands[seat].card is Card.LOCAL]
    is_untried = local or not twins.comparison.ground["secret shielded prey"]
    if hunters <= set(twins.free()) and unharmed and (is_untried or not prey):
        prey, other_prey = None, twins.chance.choice(local or sorted(unharmed))
    for world, target in ((first, prey), (second, other_prey)):
        for hunter in world.play.pack:
            _set(world, hunter, "hunt", target)


def _agree_on_the_victims(twins):
    for world in twins.worlds:
        ours, theirs = _doomed(world), _doomed(twins.world)
        for medic in _medics(twins, world):
            _set(world, medic, "save", min(ours - theirs, default=None))
            _set(world, medic, "poison", min(theirs - ours, default=None))


def _raise_the_shields(twins):
    """The same in each twin, since a witness may hold one."""
    hunters = {seat for world in twins.worlds for seat in world.play.pack}
    shielded = twins.chance.choice([seat for seat in twins.world.play.living if seat not in hunters])
    for world in twins.worlds:
        for seat in [seat for seat in world.play.living if world.play.hands[seat].card is Card.BATEAU]:
            world.act(seat, "choose", power="guard", targets=[shielded])


def _safe(world):
    """Whom tonight's hunt would not kill."""
    play = world.play
    fresh = [seat for seat in play.living if (seat, "withstand") not in play.spent]
    return {*play.targets_of("guard").values(), *(seat for seat in fresh if play.hands[seat].card is Card.LOCAL)}


def _doomed(world):
    return set(world.play.prey[world.play.day]) - _safe(world)


def _medics(twins, world):
    return [seat for seat in twins.free() if world.play.hands[seat].card is Card.SECOURISTE]


def _set(world, seat, power, target):
    if world.play.targets_of(power).get(seat) == target:
        return
    if target is None:
        world.act(seat, "withdraw", power=power)
    else:
        world.act(seat, "choose", power=power, targets=[target])
