"""Twenty people play for a week on the daily clock. Their phones send what the app would, when it would."""

import heapq
import itertools
from random import Random

from domain.balance.setup import SPECIAL_CARDS
from domain.model.terms import DAY, HOUR, MINUTE, NIGHT, SECOND
from functions.service.committing import GRACE
from tests.bench.games import PLAYERS
from tests.cloud.cloud_rig import subscription
from tests.support.rig import paris

DAYS, LOOKS_A_DAY, LOOK = 7, 10, 3 * MINUTE
WAKING = 16 * HOUR
FIRST_MORNING = paris("2027-07-04T08:00")
CARDS = {"planchiste": 3, **dict.fromkeys(SPECIAL_CARDS, 1)}

SECRETS_OPEN = 15 * SECOND
"""At each look of a living player."""
CHANGE_OF_MIND = 0.25
"""The odds, at each look, of making a choice anew on the main page, and on the secret screen."""

SIGNALLING = 0.25
"""The odds that a secret screen which shows the pack is used to send it a signal."""

# The app's own, from session.ts, use-screen.ts and releases.ts. Each wait begins when the last reply has come.
ROUND_TRIP = 400
HEARTBEAT, SLOW_HEARTBEAT, GHOST_HEARTBEAT = (minutes * MINUTE + ROUND_TRIP for minutes in (1, 2, 4))
REFRESH, SLOW_REFRESH = 5 * SECOND + ROUND_TRIP, 10 * SECOND + ROUND_TRIP
BETWEEN_RELEASE_CHECKS = 8 * HOUR


def play_week(rig):
    """On a metered rig. The lobby and the deal come on top of the week's looks. Returns the players."""
    rig.clock.time, chance = FIRST_MORNING, Random(0)
    phones = _dealt(rig)
    survivor = next(phone.id for phone in phones if phone.card == "planchiste")
    players, order = [Player(phone, chance, survivor) for phone in phones], itertools.count()
    # Each doing is a generator, which yields how long it waits.
    agenda = sorted(
        (at, next(order), doing)
        for player in players
        for at in times_of_looks(chance)
        for doing in (player.keep_connected(), player.look())
    )
    while agenda:
        at, _, doing = heapq.heappop(agenda)
        rig.aws.run_until(at)
        if (wait := next(doing, None)) is not None:
            heapq.heappush(agenda, (at + wait, next(order), doing))
    rig.aws.run_until(FIRST_MORNING + DAYS * DAY)
    return players


def _dealt(rig):
    """With the `trip` preset and a house rule, once everyone has an emoji and an epitaph, and has seen a card."""
    meneur = rig.phone().create("P1", play=True, preset="trip")
    phones = [meneur, *(rig.phone().join(meneur.game, f"P{number}") for number in range(2, PLAYERS + 1))]
    for phone in phones:
        phone.act("personalise", emoji="🪁", epitaph="Parti chercher le vent un peu plus loin.")
    meneur.act("configure", settings={"house_rules": {"blank_ballot": True}}, only=["house_rules.blank_ballot"])
    meneur.act("compose", cards=CARDS)
    meneur.act("deal")
    for phone in phones:
        _flip(phone, "card")
    return phones


def _flip(phone, look):
    face = phone.act("flip", look=look, then={"type": "card", "look": look})["answer"]
    phone.card = face.get("card", phone.card)
    phone.act("put_away", look=look)


def times_of_looks(chance):
    """One at random in each tenth of the waking day."""
    slot = WAKING // LOOKS_A_DAY
    for day, tenth in itertools.product(range(DAYS), range(LOOKS_A_DAY)):
        yield FIRST_MORNING + day * DAY + tenth * slot + chance.randrange(slot - LOOK)


class Player:
    def __init__(self, phone, chance, survivor):
        """Adds what the rig's lobby leaves out: the socket, the join form's question, and notifications."""
        self.phone, self._rig, self._chance, self._survivor = phone, phone.rig, chance, survivor
        self.looks = self.page_loads = self.release_checks = 0
        self._entry_seen = self._letters_read = self._release_checked_at = 0
        self._rig.aws.open_socket()
        phone.request(phone.message("peek", game=phone.game))
        phone.request(phone.message("push_key"))
        phone.request(phone.message("subscribe", subscription=subscription(phone.id), language="fr"))
        self._rig.outbox.gone.add(phone.connection)

    def keep_connected(self):
        """For one look. The day's first loads the page, and the others come back to it."""
        phone, clock, until = self.phone, self._rig.clock, self._rig.clock.time + LOOK
        self.looks += 1
        if self._is_days_first_look():
            self.page_loads += 1
            phone.device = f"page-{self.page_loads}"
        if self._is_days_first_look() or clock.time - self._release_checked_at >= BETWEEN_RELEASE_CHECKS:
            self.release_checks, self._release_checked_at = self.release_checks + 1, clock.time
        phone.reconnect(f"{phone.token}-{self.looks}")
        self._rig.aws.open_socket()
        phone.request(phone.message("hello", device=phone.device))
        while clock.time + (wait := self._until_next_beat()) <= until:
            yield wait
            phone.ping()
        yield until - clock.time
        self._rig.outbox.gone.add(phone.connection)

    def look(self):
        phone, entry_seen = self.phone, self._entry_seen
        self._read_journal()
        for look in phone.own["looks"]:
            _flip(phone, look)
        if phone.own["letters"] > self._letters_read:
            phone.ask("letters")
            self._letters_read = phone.own["letters"]
        if (decision := phone.public["decision"]) and decision["player"] == phone.id:
            phone.act("decide", decision=decision["id"], target=self._name(decision["options"], 1)[0])
        if self._is_playing():
            for offer in self._to_choose(phone.own["offers"]):
                phone.act("choose", power=offer["power"], targets=self._targets(offer))
            yield from self._use_secret_screen()
        elif self._is_dead() and not phone.public["outcome"]:
            if self._entry_seen > entry_seen or self._is_days_first_look():
                phone.ask("ghosts")
            self._predict()

    def _use_secret_screen(self):
        """It asks for every card's screen as it opens, then for that of the card claimed, here the player's own."""
        phone, claimable = self.phone, self.phone.public["claimable"]
        card = phone.card if phone.card in claimable else claimable[0]
        screens, claimed = phone.ask("screens"), {"type": "screen", "card": card}
        role, personal = screens["roles"][card], screens["personal"]
        offers = [one for panel in (role, personal) for kind in ("offers", "more_offers") for one in panel[kind]]
        for offer in self._to_choose(offers):
            phone.act("choose", power=offer["power"], targets=self._targets(offer), then=claimed)
        if role.get("pack", {}).get("signals_left") and self._chance.random() < SIGNALLING:
            phone.act("signal", phrase="lie_low", target=None, then=claimed)
        is_night = phone.public["step"]["name"] in NIGHT
        if is_night and not phone.own["done"]:
            phone.act("done")
        refresh = REFRESH if is_night else SLOW_REFRESH
        for _ in range(SECRETS_OPEN // refresh):
            yield refresh
            if self._is_playing():
                phone.ask("screen", card=card)

    def _predict(self):
        """Each tap on a name is sent."""
        phone = self.phone
        living = [one["id"] for one in phone.public["players"] if "dead" not in one]
        for offer in self._still_wanted([one for one in phone.own["predictions"] if not one["closed"]]):
            named = self._chance.sample(living, max(1, offer["places"]))
            for taps in range(1, len(named) + 1):
                phone.act("predict", about=offer["about"], targets=named[:taps])

    def _until_next_beat(self):
        """A phone whose countdown ends asks for the deadline to be settled."""
        public, own = self.phone.public, self.phone.own
        slow = GHOST_HEARTBEAT if own["death"] and not own["desk"] else SLOW_HEARTBEAT
        heartbeat = HEARTBEAT if public["decision"] else slow
        deadline = None if public["paused"] else (public["decision"] or public["step"])["deadline"]
        if deadline is None:
            return heartbeat
        return min(heartbeat, max(deadline + GRACE - self._rig.clock.time, 0) + SECOND)

    def _read_journal(self):
        """The app asks for what the news leaves out. Once a day, the player opens the whole journal."""
        unread = [entry["id"] for entry in self.phone.public["news"] if entry["id"] > self._entry_seen]
        if unread and unread[-1] - self._entry_seen > len(unread):
            self._read_entries_after(self._entry_seen)
        self._entry_seen = max([self._entry_seen, *unread])
        if self._is_days_first_look():
            self._read_entries_after(0)

    def _read_entries_after(self, seen):
        page = self.phone.ask("journal")
        while page["more"] and (oldest := page["entries"][0]["id"]) > seen + 1:
            page = self.phone.ask("journal", before=oldest)

    def _to_choose(self, offers):
        return self._still_wanted(
            [one for one in offers if one["status"] == "open" and len(one["targets"]) >= max(1, one["least"])]
        )

    def _still_wanted(self, offers):
        """Each choice that is still to be made, or else perhaps one to make anew."""
        wanted = [one for one in offers if one["chosen"] is None]
        if offers and not wanted and self._chance.random() < CHANGE_OF_MIND:
            return [self._chance.choice(offers)]
        return wanted

    def _targets(self, offer):
        return self._name(offer["targets"], max(1, offer["least"]))

    def _name(self, seats, count):
        """At random, but one Planchiste only as a last resort, so that the game lasts the week."""
        return sorted(self._chance.sample(seats, len(seats)), key=lambda seat: seat == self._survivor)[:count]

    def _is_days_first_look(self):
        return self.looks % LOOKS_A_DAY == 1

    def _is_dead(self):
        return any(one["id"] == self.phone.id and "dead" in one for one in self.phone.public["players"])

    def _is_playing(self):
        public = self.phone.public
        return not (public["outcome"] or public["paused"] or self._is_dead() or self.phone.own["looks"])
