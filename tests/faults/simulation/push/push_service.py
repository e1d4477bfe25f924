"""The real sender without its encryption, and a push service that fails or forgets a subscription."""

from http import HTTPStatus

from urllib3.exceptions import TimeoutError as NetworkTimeout

from functions.push.sender import WebPushSender
from tests.faults.simulation.weather import Fault


class _NoEncryption:
    def authorization(self, host, subject):
        return "unsigned"

    def encrypt(self, parcel):
        return parcel.text.encode()


class _Sender(WebPushSender):
    def __init__(self, store, transport):
        super().__init__(store, transport=transport)
        self._encryption = _NoEncryption()


class PushService:
    """It is the sender's transport, so nothing leaves the process."""

    def __init__(self, sim):
        self._weather, self._sender = sim.weather, _Sender(sim.push_store, self)
        self._answers, self._posts = {}, []
        self.forgotten = set()

    def carry(self, parcels):
        """Returns the parcels that were posted, and the subscribers that the sender takes for gone."""
        by_endpoint = {parcel.to.subscription.endpoint: parcel for parcel in parcels}
        # Drawn beforehand, as the sender's threads come in any order.
        self._answers, self._posts = {endpoint: self._answer(endpoint) for endpoint in by_endpoint}, []
        gone = self._sender.send(parcels)
        posts = sorted(self._posts)
        return [by_endpoint[url]._replace(text=text, seconds_to_live=life) for url, text, life in posts], gone

    def post(self, url, headers, body):
        self._posts.append((url, body.decode(), int(headers["TTL"])))
        if self._answers[url] is None:
            raise NetworkTimeout
        return self._answers[url]

    def hang_up(self):
        pass

    def _answer(self, endpoint):
        if endpoint in self.forgotten or self._weather.strikes(Fault.SUBSCRIPTION_GONE):
            self.forgotten.add(endpoint)
            return HTTPStatus.GONE
        if self._weather.strikes(Fault.PUSH_TIMES_OUT):
            return None
        return HTTPStatus.SERVICE_UNAVAILABLE if self._weather.strikes(Fault.PUSH_REFUSED) else HTTPStatus.CREATED
