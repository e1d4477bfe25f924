"""Who asked for notifications and when, as their requests reached the store."""

from dataclasses import dataclass

from functions.ports.push import Subscriber
from functions.service.auth import hash_token
from tests.faults.simulation.violation import check


@dataclass
class Spell:
    """The time during which one subscription stood."""

    subscriber: Subscriber
    since: int
    until: int | None = None


class Subscriptions:
    """Stands between the services and the real push store."""

    def __init__(self, sim, store):
        self._sim, self._store = sim, store
        self._spells, self._served = {}, set()

    def __getattr__(self, name):
        return getattr(self._store, name)

    def subscribe(self, game, subscriber, expires_at):
        self._store.subscribe(game, subscriber, expires_at)
        self._end(game, subscriber.token_hash)
        self._spells.setdefault((game, subscriber.token_hash), []).append(Spell(subscriber, self._sim.agenda.now))

    def unsubscribe(self, game, token_hash):
        self._store.unsubscribe(game, token_hash)
        self._end(game, token_hash)
        self._served.add((game, token_hash))

    def subscribers(self, game):
        """Stores promise no order, and a seed must tell one story on all of them."""
        return sorted(self._store.subscribers(game), key=lambda subscriber: subscriber.token_hash)

    def check_acknowledged(self, request):
        key = request["game"], hash_token(request["token"])
        kept = self._spells if request["type"] == "subscribe" else self._served
        check(key in kept, "an acknowledged subscription, or its end, is stored", request["id"])

    def found_gone(self, game, subscriber, since):
        """Unless the phone has subscribed again since then, its subscription is over."""
        if self.standing(game, subscriber.token_hash, since):
            self._end(game, subscriber.token_hash)

    def standing(self, game, token_hash, since):
        """The subscriber that has stood all the time since then, if any."""
        spells = self._of(game, token_hash)
        return next((spell.subscriber for spell in spells if spell.since < since and spell.until is None), None)

    def allows(self, game, subscriber, since):
        """Whether it stood at any time since then."""
        spells = (spell for spell in self._of(game, subscriber.token_hash) if spell.subscriber == subscriber)
        return any(spell.until is None or spell.until >= since for spell in spells)

    def has_ended(self, game, token_hash):
        return any(spell.until is not None for spell in self._of(game, token_hash)[-1:])

    def _of(self, game, token_hash):
        return self._spells.get((game, token_hash), [])

    def _end(self, game, token_hash):
        for spell in self._of(game, token_hash):
            spell.until = spell.until or self._sim.agenda.now
