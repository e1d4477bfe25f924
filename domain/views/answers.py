"""The answer to each query."""

from domain import queries
from domain.model.game import Game
from domain.model.terms import Instant, MemberId
from domain.views.codes import Codes, codes
from domain.views.ghosts import Ghosts, ghosts
from domain.views.journal import JournalPage, journal_page
from domain.views.letters import Letters, letters
from domain.views.narration import Writings, writings
from domain.views.preview import Preview, preview
from domain.views.screen import CardFace, LoversFace, Screen, Screens, card_face, lovers_face, screen, screens
from domain.views.story import Story, story
from domain.views.trip import Trip, trip

Answer = (
    CardFace
    | LoversFace
    | Screen
    | Screens
    | JournalPage
    | Story
    | Letters
    | Writings
    | Codes
    | Trip
    | Preview
    | Ghosts
)


def answer(game: Game, asker: MemberId, query: queries.Query, now: Instant) -> Answer:  # noqa: C901
    member = game.roster.members[asker]
    match query:
        case queries.AskCard():
            return lovers_face(game, asker, now) if query.look == "lovers" else card_face(game, asker, now)
        case queries.AskScreen():
            return screen(game, asker, query.card, now)
        case queries.AskScreens():
            return screens(game, asker, now)
        case queries.AskJournal():
            return journal_page(game, query.before)
        case queries.AskLetters():
            return letters(game, asker)
        case queries.AskTrip():
            return trip(game, now, at_once=query.at_once)
        case queries.AskPreview():
            return preview(game, asker, query.command, now)
        case queries.AskStory():
            return story(game, member, query.from_day)
        case queries.AskGhosts():
            return ghosts(game, member)
        case queries.AskWritings():
            return writings(game, member)
        case queries.AskCodes():
            return codes(game, member, now)
