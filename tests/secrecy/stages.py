"""One game at several moments, with every kind of viewer, on which a test can try anything."""

from functools import cache

from domain.model.terms import Card
from tests.functions.push.rig import PushRig
from tests.secrecy.world import CO_MENEUR, MENEUR, World
from tests.support.features import declared

PLAYER, DEAD, DEAD_CO_MENEUR, PAWN = 3, 4, 5, 6
FOREIGN_TOKEN = "m" * 22
STAGES = ("election", "lobby", "vote", "paused", "decision", "over")


class Stage:
    def __init__(self, world, members, tokens):
        self.game, self.members, self.tokens = world.game, members, tokens
        self._records = world.rig.store.read(world.code, after=0)
        self._rig = None

    def send(self, viewer, make_message):
        """The reply to a viewer's message, and whether it was stored. The next message finds the game as it was."""
        rig, code = self._rig or self._copy(), self.game.code
        phone = rig.phone()
        phone.game, phone.token, phone.device = code, self.tokens[viewer], "new-device"
        reply = phone.send(message := make_message(phone))
        stored = bool(rig.store.read(code, after=len(self._records)))
        # The service also remembers a command that it accepted without storing, and would take the next for its retry.
        self._rig = None if stored or (reply["type"], message["type"]) == ("ok", "act") else rig
        return reply, stored

    def _copy(self):
        rig = PushRig()
        elsewhere = rig.phone()
        elsewhere.token = self.tokens["another game's meneur"]
        elsewhere.create("Elsewhere")
        for record in self._records:
            rig.store.append(self.game.code, record)
        return rig


@cache
def stages(meneur_plays, /):
    """The dead are alive in the lobby and at the election, where nobody has flipped their card."""
    world = World([*[Card.KITESURFEUR] * 6, Card.PLANCHISTE], last_evening="2027-07-10")
    members, tokens = _gather(world, meneur_plays)
    moments = {}
    for name, _ in zip(STAGES, _play_on(world, members), strict=True):
        moments[name] = Stage(world, members, tokens)
    return moments


def _gather(world, meneur_plays):
    world.act(MENEUR, "appoint", member=DEAD_CO_MENEUR, co_meneur=True)
    members = {
        "meneur": MENEUR,
        "playing co-meneur": CO_MENEUR,
        "dead co-meneur": DEAD_CO_MENEUR,
        "watching co-meneur": world.overseer,
        "player": PLAYER,
        "dead": DEAD,
        "spectator": world.spectator,
        "bystander": world.arrive("Bystander", play=False),
        "sent away": world.arrive("Intruder", play=False),
    }
    if not meneur_plays:
        members["meneur"] = world.arrive("Successor", play=False)
        world.act(MENEUR, "hand_over", member=members["meneur"])
    tokens = {viewer: world.phones[member].token for viewer, member in members.items()}
    world.act(MENEUR, "dismiss", member=members.pop("sent away"))
    tokens["moved"] = world.phones[PAWN].token
    code = world.act(PAWN, "move_seat", then={"type": "codes"})["answer"]["seats"][0]["code"]
    world.phones[PAWN] = world.rig.phone().reclaim(world.code, code)
    return members, {**tokens, "stranger": "s" * 22, "another game's meneur": FOREIGN_TOKEN}


def _play_on(world, members):
    yield world.act(MENEUR, "extend", minutes=1)
    yield world.act(MENEUR, "redeal")
    for set_up in declared("SET_UP_IN_LOBBY").values():
        set_up(world)
    world.deal()
    for seat in world.play.living:
        world.act(seat, "flip")
        world.act(seat, "choose", power="testament", targets=[PAWN])
    world.act(PLAYER, "choose", power="vote", targets=[PLAYER])
    world.next(until="vote")
    for member in members.values():
        world.act(member, "announce", text="At dawn", at_dawn=True)
    for set_up in declared("SET_UP").values():
        set_up(world)
    world.act(MENEUR, "eliminate", member=DEAD)
    yield world.act(MENEUR, "eliminate", member=DEAD_CO_MENEUR)
    yield world.act(MENEUR, "pause")
    world.act(MENEUR, "resume")
    yield world.act(MENEUR, "eliminate", member=PLAYER)
    yield world.act(MENEUR, "stop")
