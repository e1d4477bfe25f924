"""Holds two worlds to the same bytes, for each viewer until the rules let them know of a difference."""

from collections import Counter

from tests.secrecy.knowledge import CommonKnowledge, kinds_of_viewer, member_knows, secrets


class Leak(AssertionError):
    pass


def suspect(condition, why):
    if condition:
        raise Leak(why)


def require_same(what, ours, theirs):
    if ours == theirs:
        return
    for one, other in zip(ours, theirs, strict=False):
        if (one := str(one)) != (other := str(other)):
            at = next((at for at, pair in enumerate(zip(one, other, strict=False)) if len(set(pair)) > 1), 0)
            start = max(at - 200, 0)
            raise Leak(f"{what} differ:\n…{one[start : at + 80]}\n…{other[start : at + 80]}")
    raise Leak(f"{what} differ in number: {len(ours)} and {len(theirs)}")


class Comparison:
    def __init__(self, worlds, left_out):
        self._worlds, self._common = worlds, [CommonKnowledge(world) for world in worlds]
        self.left_out = set(left_out)
        self._read = Counter()
        self.ground = Counter()
        """What was compared, and which secrets differed meanwhile."""

    @property
    def witnesses(self):
        return [member for member in self._worlds[0].phones if member not in self.left_out]

    def check(self):
        one, other = (world.game for world in self._worlds)
        if self._common[0].knows() != self._common[1].knows():
            self.left_out.update(self.witnesses)
        ours, theirs = secrets(one), secrets(other)
        differing = [kind for kind in ours | theirs if (ours.get(kind) or None) != (theirs.get(kind) or None)]
        for member in self.witnesses:
            if member_knows(one, member) == member_knows(other, member):
                self._compare(member, differing)
            else:
                self.left_out.add(member)
        if self.witnesses:
            self.ground.update(f"secret {kind}" for kind in differing)

    def _compare(self, member, differing):
        for channel in ("messages", "notifications"):
            read = self._read[member, channel]
            ours, theirs = (getattr(world, channel)(member)[read:] for world in self._worlds)
            require_same(f"The {channel} to member {member}", ours, theirs)
            self._read[member, channel] += len(ours)
            for kind in kinds_of_viewer(self._worlds[0].game, member) if ours else ():
                self.ground[f"{channel} to {kind}"] += len(ours)
                self.ground[f"refusals to {kind}"] += sum('"type":"refused"' in text for text in ours)
                screens = sum('"type":"screen"' in text for text in ours)
                self.ground[f"screens to {kind}"] += screens
                looks = sum('"type":"lovers"' in text for text in ours)
                self.ground[f"looks to {kind}"] += looks
                for secret in differing:
                    self.ground[f"looks despite {secret}"] += looks
                    self.ground[f"{channel} to {kind} despite {secret}"] += len(ours)
                    self.ground[f"screens to {kind} despite {secret}"] += screens
