"""A dead bot's predictions, so that a trial's ranking has someone to beat."""

from collections.abc import Iterator

from domain.bots.phone import Phone
from domain.bots.village import Village
from domain.commands import Command, Predict


def predictions(village: Village, phone: Phone) -> Iterator[Command]:
    """It reads the same public clues as the living, with a whim of its own."""
    for offer in phone.own()["predictions"]:
        if offer["chosen"] is None and not (offer["closed"] or offer["before_bed"]):
            about = offer["about"]
            suspects = village.ranked(village.suspicion, f"ghost/{phone.seat}/{about}")
            likeliest = suspects[::-1] if about == "night" else suspects
            yield Predict(step=village.public["step"]["id"], about=about, targets=tuple(likeliest[: offer["places"]]))
