"""Plays a script, line by line."""

from collections.abc import Sequence

from pydantic import ValidationError

from domain.model.game import Game
from domain.model.refusals import Reason, Refusal
from domain.model.settings import HOUSE_RULE_FIELDS, Preset, Timing
from domain.model.terms import Camp, Card
from domain.model.text import fold
from domain.pace import check_timing
from infra.gamescript import moves
from infra.gamescript.expectations import expect
from infra.gamescript.reader import Line, ScriptError
from infra.gamescript.stage import Stage
from infra.gamescript.words import Mismatch, instant, one_of

_INSTRUCTIONS = ("clock", "cards", "at", "outage", "draw", "expect", "refused", *moves.PILOT_VERBS)
_LATER_INSTRUCTIONS = ("preset", "rule", "away", "arrive")
"""A script written for release 1.0.0 may have a player of that name, who then comes first."""


def play_script(lines: Sequence[Line], stage: Stage | None = None) -> Game:
    """The game as the script leaves it. Raises `ScriptError` at the first line that doesn't hold."""
    stage = stage or Stage()
    for line in lines:
        try:
            _play_line(stage, list(line.words))
            if stage.draws.fixed and (line is lines[-1] or _instruction(stage, line.words[0]) != "draw"):
                raise Mismatch("a draw for each that was fixed", f"{len(stage.draws.fixed)} left unused")
        except Refusal as refusal:
            raise ScriptError(line, "the rules to accept it", f"refused ({refusal.reason.replace('_', ' ')})") from None
        except Mismatch as mismatch:
            raise ScriptError(line, mismatch.expected, mismatch.happened) from None
    return stage.game


def _instruction(stage: Stage, word: str) -> str | None:
    """None where the line begins with a player's name."""
    if word not in _INSTRUCTIONS and stage.has_player(word):
        return None
    return one_of(word, (*_INSTRUCTIONS, *_LATER_INSTRUCTIONS), "a player's name or an instruction")


def _play_line(stage: Stage, words: list[str]) -> None:
    try:
        _follow(stage, _instruction(stage, words[0]), words[0], words[1:])
    except ValidationError as error:  # A number or a name beyond what a command may hold.
        raise Refusal(Reason.MALFORMED) from error


def _follow(stage: Stage, instruction: str | None, first: str, words: list[str]) -> None:
    match instruction, words:
        case None, [verb, *names]:
            moves.act(stage, stage.seat(first), verb, names)
        case "refused", [head, *_] if _instruction(stage, head) != "refused":
            _expect_refusal(stage, words)
        case "expect", [subject, *rest]:
            expect(stage, subject, rest)
        case ("clock", [_, _]) | ("preset" | "rule", [_]) | ("away", [_, *_]):
            _prepare(stage, str(instruction), words)
        case "arrive", [name]:
            stage.claim(stage.seat(name))
        case "cards", _:
            stage.deal([_hand(word) for word in words])
        case "at" | "outage", [time]:
            stage.pass_time(instant(time, stage.zone), timers_fire=instruction == "at")
        case "draw", [_, *_]:
            stage.draws.fixed.append([_drawn(stage, word) for word in words])
        case str(verb), _ if verb in moves.PILOT_VERBS:
            moves.pilot(stage, verb, words)
        case _:
            raise Mismatch(f"the words that `{first}` takes", f"found {len(words)} after it")


def _expect_refusal(stage: Stage, words: list[str]) -> None:
    try:
        _play_line(stage, words)
    except Refusal:
        return
    raise Mismatch("a refusal", "the rules accepted it")


def _prepare(stage: Stage, instruction: str, words: list[str]) -> None:
    if stage.game.deals:
        raise Mismatch(f"`{instruction}` before `cards`", "the cards are dealt already")
    match instruction, words:
        case "clock", [time, zone]:
            timing = Timing(zone=zone)
            check_timing(timing)
            stage.open_lobby(timing, instant(time, zone))
        case "preset", [name]:
            stage.take_preset(one_of(name, Preset, "a preset"))
        case "rule", [name]:
            stage.take_rule(HOUSE_RULE_FIELDS[one_of(name, HOUSE_RULE_FIELDS, "a house rule")])
        case "away", names:
            stage.away += names


def _hand(word: str) -> tuple[str, Card]:
    name, equals, card = word.partition("=")
    if not equals or name in _INSTRUCTIONS:
        raise Mismatch("Name=card, the name with a capital", f"found `{word}`")
    return name, one_of(card, Card, "a card")


def _drawn(stage: Stage, word: str) -> object:
    is_camp = word in list(Camp) or (fold(word) in list(Camp) and not stage.has_player(word))
    return Camp(fold(word)) if is_camp else stage.seat(word)
