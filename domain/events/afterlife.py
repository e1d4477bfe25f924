"""What the dead play."""

from typing import Literal

from domain.model.afterlife import Names, RoundKind
from domain.model.terms import Seat
from domain.model.values import Model


class Predicted(Model):
    """For the present day, or the night that ends it."""

    type: Literal["predicted"] = "predicted"
    seat: Seat
    about: RoundKind
    targets: Names | None
    """None takes the prediction back."""
