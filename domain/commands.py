"""Every command, and the function that handles it. Each class is defined beside its handler, in `domain.rules`."""

from collections.abc import Callable
from typing import Annotated, Any

from pydantic import Field

from domain.model.roster import Member
from domain.rules import (
    actions,
    clock,
    corrections,
    fitting,
    founding,
    lobby,
    looks,
    members,
    narration,
    passes,
    predictions,
    rematch,
    requests,
    settling,
    signals,
    timed_deal,
    twists,
    undo,
)
from domain.rules.actions import Choose, Decide, Done, UseUnchecked, Withdraw
from domain.rules.clock import Extend, Next, Pause, Resume, Stop
from domain.rules.command import Action, BaseCommand, Right
from domain.rules.corrections import CastBallot, ChangeCard, Eliminate, NameMayor, Remove, RestorePowers, Revive
from domain.rules.fitting import Refit
from domain.rules.founding import CreateGame, Delete
from domain.rules.lobby import Compose, Configure, Deal, Redeal
from domain.rules.looks import Flip, PutAway, ReopenCard, RequestCard
from domain.rules.members import (
    Admit,
    Appoint,
    Arrive,
    CorrectEntry,
    Dismiss,
    HandOver,
    Leave,
    Lock,
    Rename,
    ReserveSeat,
    Sit,
)
from domain.rules.narration import AddLine, EraseEpitaph, Personalise, RemoveLine
from domain.rules.passes import IssueCode, MoveSeat, ReclaimSeat
from domain.rules.predictions import Predict
from domain.rules.rematch import FollowMove, LinkRematch, OpenRematch, Rematch, UnlinkRematch
from domain.rules.requests import AcceptClaim, ClaimSeat, Decline, DeclineClaim, WithdrawClaim
from domain.rules.settling import Settle
from domain.rules.signals import SendSignal
from domain.rules.timed_deal import ScheduleDeal
from domain.rules.twists import Announce, CallElection, DrawComeback, GiveHint, Retract, SetPlaces
from domain.rules.undo import Undo
from domain.transaction import Transaction

Command = Annotated[
    Sit
    | Leave
    | MoveSeat
    | Flip
    | PutAway
    | RequestCard
    | Choose
    | Withdraw
    | Done
    | Decide
    | Configure
    | Compose
    | Deal
    | Redeal
    | Lock
    | Dismiss
    | Admit
    | Rename
    | IssueCode
    | Appoint
    | HandOver
    | Rematch
    | Delete
    | AcceptClaim
    | DeclineClaim
    | Decline
    | Next
    | Pause
    | Resume
    | Extend
    | Stop
    | Undo
    | Eliminate
    | Remove
    | Revive
    | NameMayor
    | RestorePowers
    | ChangeCard
    | ReopenCard
    | CastBallot
    | Announce
    | Retract
    | SetPlaces
    | CallElection
    | DrawComeback
    | GiveHint
    | ReserveSeat
    | Personalise
    | EraseEpitaph
    | AddLine
    | RemoveLine
    | ScheduleDeal
    | SendSignal
    | Predict,
    Field(discriminator="type"),
]
"""What a member can send."""

HANDLERS: dict[type[BaseCommand], Callable[[Transaction, Any, Member], None]] = {
    Sit: members.sit,
    Leave: members.leave,
    MoveSeat: passes.move_seat,
    Flip: looks.flip,
    PutAway: looks.put_away,
    RequestCard: looks.request_card,
    Choose: actions.choose,
    Withdraw: actions.withdraw,
    Done: actions.say_done,
    Decide: actions.take_decision,
    Configure: lobby.configure,
    Compose: lobby.compose,
    Deal: lobby.deal,
    Redeal: lobby.redeal,
    Lock: members.lock,
    Dismiss: members.dismiss,
    Admit: members.admit,
    Rename: members.rename,
    IssueCode: passes.issue_code,
    Appoint: members.appoint,
    HandOver: members.hand_over,
    Rematch: rematch.ask_for_rematch,
    Delete: founding.delete,
    AcceptClaim: requests.accept_claim,
    DeclineClaim: requests.decline_claim,
    Decline: requests.decline,
    Next: clock.press_next,
    Pause: clock.pause,
    Resume: clock.resume,
    Extend: clock.extend,
    Stop: clock.stop,
    Undo: undo.undo,
    Eliminate: corrections.eliminate,
    Remove: corrections.remove,
    Revive: corrections.revive,
    NameMayor: corrections.name_mayor,
    RestorePowers: corrections.restore_powers,
    ChangeCard: corrections.change_card,
    ReopenCard: looks.reopen_card,
    CastBallot: corrections.cast_ballot,
    Announce: twists.announce,
    Retract: twists.retract,
    SetPlaces: twists.set_places,
    CallElection: twists.call_election,
    DrawComeback: twists.draw_comeback,
    GiveHint: twists.give_hint,
    ReserveSeat: members.reserve_seat,
    ScheduleDeal: timed_deal.schedule_deal,
    SendSignal: signals.send_signal,
    Personalise: narration.personalise,
    EraseEpitaph: narration.erase_epitaph,
    AddLine: narration.add_line,
    RemoveLine: narration.remove_line,
    Predict: predictions.predict,
}
"""A view lists a member's commands in this order."""

COMMANDS: dict[str, type[BaseCommand]] = {kind.model_fields["type"].default: kind for kind in HANDLERS}

InternalCommand = (
    Settle
    | CreateGame
    | Arrive
    | CorrectEntry
    | ReclaimSeat
    | ClaimSeat
    | WithdrawClaim
    | OpenRematch
    | LinkRematch
    | UnlinkRematch
    | FollowMove
    | Refit
    | UseUnchecked
)
"""What the server asks on its own account, or for someone who has no seat yet. None is read from the wire."""

INTERNAL_HANDLERS: dict[type[InternalCommand], Callable[[Transaction, Any], None]] = {
    Settle: settling.settle,
    CreateGame: founding.create_game,
    Arrive: members.arrive,
    CorrectEntry: members.correct_entry,
    ReclaimSeat: passes.reclaim_seat,
    ClaimSeat: requests.claim_seat,
    WithdrawClaim: requests.withdraw_claim,
    OpenRematch: rematch.open_rematch,
    LinkRematch: rematch.link_rematch,
    UnlinkRematch: rematch.unlink_rematch,
    FollowMove: rematch.follow_move,
    Refit: fitting.refit,
    UseUnchecked: actions.use_unchecked,
}

__all__ = [
    "COMMANDS",
    "HANDLERS",
    "INTERNAL_HANDLERS",
    "AcceptClaim",
    "Action",
    "AddLine",
    "Admit",
    "Announce",
    "Appoint",
    "Arrive",
    "BaseCommand",
    "CallElection",
    "CastBallot",
    "ChangeCard",
    "Choose",
    "ClaimSeat",
    "Command",
    "Compose",
    "Configure",
    "CorrectEntry",
    "CreateGame",
    "Deal",
    "Decide",
    "Decline",
    "DeclineClaim",
    "Delete",
    "Dismiss",
    "Done",
    "DrawComeback",
    "Eliminate",
    "EraseEpitaph",
    "Extend",
    "Flip",
    "FollowMove",
    "GiveHint",
    "HandOver",
    "InternalCommand",
    "IssueCode",
    "Leave",
    "LinkRematch",
    "Lock",
    "MoveSeat",
    "NameMayor",
    "Next",
    "OpenRematch",
    "Pause",
    "Personalise",
    "Predict",
    "PutAway",
    "ReclaimSeat",
    "Redeal",
    "Refit",
    "Rematch",
    "Remove",
    "RemoveLine",
    "Rename",
    "ReopenCard",
    "RequestCard",
    "ReserveSeat",
    "RestorePowers",
    "Resume",
    "Retract",
    "Revive",
    "Right",
    "ScheduleDeal",
    "SendSignal",
    "SetPlaces",
    "Settle",
    "Sit",
    "Stop",
    "Undo",
    "UnlinkRematch",
    "UseUnchecked",
    "Withdraw",
    "WithdrawClaim",
]
