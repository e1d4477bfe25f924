"""What a player reads on their secret screen."""

from domain.views.screen import screen


def _told(village, name, card):
    claimed = card if village.game.settings.alibis else None
    return screen(village.game, village.id(name), claimed, village.now)["role"]["facts"]


def facts(village, name, card):
    """Each as its kind and its players' names. With alibis, `card` is the one claimed."""
    return [(fact["kind"], *map(village.name, fact["players"])) for fact in _told(village, name, card)]


def answers(village, name):
    return [fact["card"] for fact in _told(village, name, "moniteur")]
