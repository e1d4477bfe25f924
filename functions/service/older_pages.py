"""What a page of release 1.0.0, left open across an upgrade, is kept from spending."""

from domain.cards import VARIANT_CARDS
from domain.commands import Command, Flip
from domain.decide import Decided
from domain.events import Flipped
from domain.model.refusals import Reason, require


def require_page_can_draw(command: Command, decided: Decided) -> None:
    """Such a page names no look, and can't draw an added card. The refusal tells it to reload.

    It goes by the composition, which is public: refusing only those who hold such a card would point them out.
    """
    if isinstance(command, Flip) and command.look is None and any(isinstance(one, Flipped) for one in decided.events):
        hands = decided.game.play.hands.values()
        require(all(hand.card not in VARIANT_CARDS for hand in hands), Reason.UNSUPPORTED_VERSION)
