"""A bot with a phone. It knows only what the phone was sent, and sooner or later tries every request."""

from functools import partial

from domain.cards import DECK
from domain.commands import COMMANDS, Right
from domain.model.terms import SECOND
from tests.faults.simulation.client import RetryingClient
from tests.faults.simulation.intents import ASKED_FIRST, make_up, offers_of, take_up
from tests.support.features import declared
from tests.support.protocol import QUERIES, SUBSCRIPTION

_KEENNESS = dict.fromkeys(COMMANDS, 1.0) | {
    "choose": 25,
    "next": 15,
    "undo": 6,
    "done": 4,
    "deal": 30,
    "rematch": 4,
    "retract": 4,
    "withdraw": 4,
    "dismiss": 3,
    "remove_line": 3,
    "admit": 2,
    "signal": 3,
    "cast_ballot": 3,
    "eliminate": 3,
    "revive": 2,
    "draw_comeback": 2,
    "flip": 0.1,
    "decide": 0.1,
    "resume": 0.1,
    "delete": 0.15,
    "stop": 0.4,
    "sit": 0.2,
    "move_seat": 0.03,
    "put_away": 0.5,
    "request_card": 0.3,
    "leave": 0.1,
    "lock": 0.4,
    "decline": 3,
    "redeal": 3,
    "accept_claim": 0.05,
    "decline_claim": 0.05,
}
_OTHER_REQUESTS = {"push_key": {}, "unsubscribe": {}}
_OTHER_REQUESTS |= {kind: declared("EXAMPLES").get(kind, {}) for kind in declared("REQUEST_RIGHTS")}
_ASKED_AFTER = {"flip": "card", "configure": "trip", "move_seat": "codes", "issue_code": "codes"}
_STEPS_OF_POWERS = {card: {step for power in rules.powers for step in power.steps} for card, rules in DECK.items()}
_MEDDLING = {name for name, kind in COMMANDS.items() if kind.right not in (Right.MEMBER, Right.PLAYER)} - {"next"}
_CORRECTIONS = {
    "cast_ballot": 8,
    "eliminate": 4,
    "remove": 4,
    "revive": 2,
    "set_places": 2,
    "change_card": 3,
} | dict.fromkeys(("name_mayor", "restore_powers", "call_election", "draw_comeback", "give_hint"), 1)
"""Those that bear most on others' choices come most often."""
_PREVIEWED = ("next", "undo", "extend", "resume", "configure", "deal")
_CHORES = ("flip", "decide", "resume")


def habits(seed, chance):
    """How keen one game's people are on each command. Each command has games in which it is the favourite."""
    keenness = {kind: usual * chance.choice((0.2, 1, 1, 4)) for kind, usual in _KEENNESS.items()}
    keenness[list(COMMANDS)[seed % len(COMMANDS)]] += 40
    return keenness


class Person(RetryingClient):
    def __init__(self, sim, name):
        super().__init__(sim, name)
        self._chance, self._card = sim.chance, None

    def create(self, **fields):
        self.request("create", token=self.token, device=self.name, name=self.name, **fields)

    def join(self, game, *, play=True):
        self.game = game
        join = partial(self.request, "join", device=self.name, name=self.name, play=play)
        self.request("peek", lambda _: join(), game=game) if self._chance.random() < 0.2 else join()

    def reclaim(self, game, code):
        self.game = game
        self.request("reclaim", device=self.name, code=code)

    def claim(self, game, name):
        """Asks for the seat of that name, and a few times for the answer."""
        self.game = game
        ask = partial(self.request, "claim", device=self.name, name=name)
        ask()
        for _ in range(2):
            self._sim.agenda.plan(self._chance.randrange(10 * SECOND), ask)

    def subscribe(self):
        """Each time with a new endpoint, as after the push service has forgotten one."""
        endpoint = f"{SUBSCRIPTION['endpoint']}/{self.name}/{next(self._numbers)}"
        language = self._chance.choice(("fr", "en"))
        self.request("subscribe", subscription=SUBSCRIPTION | {"endpoint": endpoint}, language=language)

    def look(self):
        """Takes the phone out, and does any one thing."""
        self._once_connected(self._do_something)

    def play(self):
        """Takes the phone out, and does what the open step asks."""
        self._once_connected(self._play_the_step)

    def meddle(self):
        """Takes the phone out, and uses any control of the desk."""
        self._once_connected(lambda: self._do_one_of(self._allowed(_MEDDLING)))

    def correct(self):
        self._once_connected(lambda: self._do_one_of(self._allowed(_CORRECTIONS), _CORRECTIONS))

    def undo(self):
        self._once_connected(lambda: self.do("undo"))

    def answer_a_claim(self):
        self._once_connected(lambda: self.do(self._chance.choice(("accept_claim", "decline_claim"))))

    def send_a_reserved_link(self):
        def send(reply):
            if reserved := reply["answer"]["reserved"]:
                self._sim.newcomer().reclaim(self.game, self._chance.choice(reserved)["code"])

        self._once_connected(lambda: self._ask("codes", send))

    def press_the_button(self):
        self._once_connected(lambda: self.do("resume" if self.view["public"]["paused"] else "next"))

    def do(self, kind):
        votes_openly = kind == "choose" and self.view["own"]["offers"] and self._chance.random() < 0.4
        if not votes_openly and (query := ASKED_FIRST.get(kind)):
            self._ask(query, lambda reply: self._send_command(kind, reply["answer"]))
        else:
            self._send_command(kind, None)

    def _see(self, view):
        has_just_come = self.view is None
        super()._see(view)
        if has_just_come and self._sim.notifies and self._chance.random() < 0.7:
            self.subscribe()

    def _once_connected(self, action):
        if self.view and self.connection is None:
            self.reconnect(lambda _: action())
        elif self.view:
            action()

    def _play_the_step(self):
        if chore := self._chore():
            self.do(chore)
            return
        public, step = self.view["public"], self.view["public"]["step"]
        ballots = [offer for offer in self.view["own"]["offers"] if offer["power"] == "vote"]
        if self.view["own"]["predictions"]:
            self.do("predict")
        elif public["settings"]["timing"]["pace"] == "table" and step["name"] == "morning":
            self.act({"type": "done", "step": step["id"]})
        elif public["mayor"] == self.view["own"]["id"] and step["name"] == "vote" and self._chance.random() < 0.5:
            self._ask("screen", lambda reply: self._take_up_one(reply["answer"]["personal"]["more_offers"]))
        elif step["name"] in _STEPS_OF_POWERS.get(self._card, ()):
            self._ask("screen", lambda reply: self._take_up_one(offers_of(reply["answer"]["role"])))
        elif self._chance.random() < 0.7:
            self._take_up_one(ballots)

    def _take_up_one(self, offers):
        """A spent one too, and sometimes twice over: the server must be the one to say no."""
        if offers := [offer for offer in offers if offer["status"] != "later"]:
            offer = self._chance.choice(offers)
            for _ in range(self._chance.choice((1, 1, 1, 2))):
                self.act(take_up(offer, self.view, self._chance))

    def _do_something(self):
        if self.view["public"]["outcome"] and self._chance.random() < 0.3:
            self._ask("story")
        elif self._chance.random() < 0.1:
            self._browse()
        elif self._chance.random() < 0.04:
            self.subscribe() if self._chance.random() < 0.5 else self.request("unsubscribe")
        elif (chore := self._chore()) and self._chance.random() < 0.8:
            self.do(chore)
        else:
            self._do_one_of(self.view["own"]["commands"])

    def _allowed(self, kinds):
        return [kind for kind in self.view["own"]["commands"] if kind in kinds]

    def _do_one_of(self, kinds, keenness=None):
        if kinds:
            self.do(*self._chance.choices(kinds, [(keenness or self._sim.habits)[kind] for kind in kinds]))

    def _browse(self):
        kind = self._chance.choice((*QUERIES, *_OTHER_REQUESTS))
        self.request(kind, **_OTHER_REQUESTS[kind]) if kind in _OTHER_REQUESTS else self._ask(kind)

    def _chore(self):
        public, own = self.view["public"], self.view["own"]
        decides = public["decision"] and public["decision"]["player"] == own["id"]
        is_due = (own["card_to_see"], decides, public["paused"] and own["desk"])
        return next((chore for chore, due in zip(_CHORES, is_due, strict=True) if due), None)

    def _ask(self, kind, on_ok=None):
        claims = self.view["public"]["claimable"] if kind == "screen" else []
        if self._card in claims and self._chance.random() < 0.7:
            claims = [self._card]
        fields = {"card": self._chance.choice(claims)} if claims else declared("EXAMPLES").get(kind, {})
        if kind == "preview":
            fields = {"command": make_up(self._chance.choice(_PREVIEWED), self.view, None, self._chance)}
        self.request("ask", on_ok, query={"type": kind} | fields)

    def _send_command(self, kind, answer):
        if kind == "retract" and not answer["sealed"]:
            kind = "announce"
        command = make_up(kind, self.view, answer, self._chance)
        then = _ASKED_AFTER.get(kind)
        self.act(command, {"codes": self._pass_on_a_code, "card": self._learn_card}.get(then), then and {"type": then})

    def _learn_card(self, reply):
        if answer := reply.get("answer"):
            self._card = answer["card"]
            # Or the first election would be over before anyone had left a choice for the first night.
            if self.view["public"]["step"]["name"] in _STEPS_OF_POWERS[self._card]:
                self._ask("screen", lambda reply: self._take_up_one(offers_of(reply["answer"]["role"])))

    def _pass_on_a_code(self, reply):
        if answer := reply.get("answer"):
            codes = [seat["code"] for seat in answer["seats"]] + [answer["recovery"]] * bool(answer["recovery"])
            if codes:
                self._sim.newcomer().reclaim(self.game, self._chance.choice(codes))
