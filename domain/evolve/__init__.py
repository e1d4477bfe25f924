"""Applies events. Nothing here decides anything or consults a card's rules."""

from domain.events import Created, Event
from domain.evolve import afterlife, course, defaults, learned, notes, pack, play, roster
from domain.model.game import Game
from domain.model.play import Play, Step
from domain.model.roster import Roster
from domain.model.terms import Instant, StepName
from domain.model.values import replace


def found(event: Created) -> Game:
    return Game(event.code, event.seed, event.expires_at, Roster(event.settings), Play(Step(0, StepName.LOBBY)))


def evolve(game: Game, event: Event, at: Instant) -> Game:
    if type(event) is Created:
        return found(event)
    kind, before = type(event), game
    if change_play := play.CHANGES.get(kind):
        game = replace(game, play=change_play(game.play, event))
    if change_roster := roster.CHANGES.get(kind):
        game = replace(game, roster=change_roster(game.roster, event))
    if change_learned := learned.CHANGES.get(kind):
        game = replace(game, learned=change_learned(game, event))
    if change_course := course.CHANGES.get(kind):
        game = change_course(game, event, at)
    if change_pack := pack.CHANGES.get(kind):
        game = change_pack(game, event, at)
    if change_afterlife := afterlife.CHANGES.get(kind):
        game = replace(game, afterlife=change_afterlife(before, event))
    if tell := notes.NOTES.get(kind):
        game = notes.write(game, event, defaults.explained(before, event, tell(before, event)), at)
    return game
