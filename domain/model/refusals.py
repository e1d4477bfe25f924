"""Why the game says no. The phone puts each reason into words."""

from enum import StrEnum


class Reason(StrEnum):
    # The message
    MALFORMED = "malformed"
    TOO_LARGE = "too_large"
    UNSUPPORTED_VERSION = "unsupported_version"
    SUPERSEDED = "superseded"
    TOO_FAST = "too_fast"
    TOO_MANY_ACTIONS = "too_many_actions"
    # The service
    UNAVAILABLE = "unavailable"
    INTERNAL_ERROR = "internal_error"
    STORAGE_FULL = "storage_full"
    DAMAGED_GAME = "damaged_game"
    NEWER_RELEASE = "newer_release"
    NO_PUSH = "no_push"
    UNKNOWN_PUSH_SERVICE = "unknown_push_service"
    # Joining
    UNKNOWN_GAME = "unknown_game"
    UNKNOWN_SEAT = "unknown_seat"
    SEAT_MOVED = "seat_moved"
    SENT_AWAY = "sent_away"
    WRONG_CODE = "wrong_code"
    CODE_PENDING = "code_pending"
    WRONG_PASSPHRASE = "wrong_passphrase"
    TOO_MANY_GUESSES = "too_many_guesses"
    TOO_MANY_GAMES = "too_many_games"
    LOCKED = "locked"
    TABLE_FULL = "table_full"
    TOO_MANY_SPECTATORS = "too_many_spectators"
    TOO_MANY_ARRIVALS = "too_many_arrivals"
    NAME_EMPTY = "name_empty"
    NAME_TOO_LONG = "name_too_long"
    NAME_TAKEN = "name_taken"
    UNKNOWN_NAME = "unknown_name"
    CLAIM_DECLINED = "claim_declined"
    CLAIM_EXPIRED = "claim_expired"
    TOO_MANY_CLAIMS = "too_many_claims"
    # Rights
    NOT_A_PLAYER = "not_a_player"
    NOT_A_PILOT = "not_a_pilot"
    NOT_THE_MENEUR = "not_the_meneur"
    NOT_WHILE_PLAYING = "not_while_playing"
    MENEUR_STAYS = "meneur_stays"
    KNOWS_SECRETS = "knows_secrets"
    # Time
    WRONG_STEP = "wrong_step"
    STEP_CLOSED = "step_closed"
    DECISION_CLOSED = "decision_closed"
    DECISION_PENDING = "decision_pending"
    PAUSED = "paused"
    NOT_PAUSED = "not_paused"
    NO_DEADLINE = "no_deadline"
    # Settings and the deal
    UNKNOWN_ZONE = "unknown_zone"
    HOURS_OUT_OF_ORDER = "hours_out_of_order"
    ALIBIS_FIXED = "alibis_fixed"
    TOO_FEW_PLAYERS = "too_few_players"
    TOO_MANY_CARDS = "too_many_cards"
    NO_PLANCHISTE = "no_planchiste"
    NO_KITESURFEUR = "no_kitesurfeur"
    TOO_MANY_AWAY = "too_many_away"
    PARITY_AT_DEAL = "parity_at_deal"
    DEAL_TIME_OUT_OF_RANGE = "deal_time_out_of_range"
    # Play
    CARD_NOT_SEEN = "card_not_seen"
    CARD_ALREADY_SEEN = "card_already_seen"
    YOU_ARE_DEAD = "you_are_dead"
    NO_SUCH_POWER = "no_such_power"
    NO_SUCH_CARD = "no_such_card"
    POWER_SPENT = "power_spent"
    ALREADY_PLAYED = "already_played"
    ILLEGAL_TARGET = "illegal_target"
    NOTHING_TO_WITHDRAW = "nothing_to_withdraw"
    NOT_YOUR_DECISION = "not_your_decision"
    TOO_MANY_SIGNALS = "too_many_signals"
    YOU_ARE_ALIVE = "you_are_alive"
    OUTCOME_SEEN = "outcome_seen"
    # The desk
    NOTHING_TO_UNDO = "nothing_to_undo"
    NOT_THE_LAST_MOVE = "not_the_last_move"
    NOBODY_IS_DEAD = "nobody_is_dead"
    TEXT_EMPTY = "text_empty"
    TEXT_TOO_LONG = "text_too_long"
    TOO_MANY_LETTERS = "too_many_letters"
    UNKNOWN_LETTER = "unknown_letter"
    NO_CHANGE = "no_change"
    # Narration
    UNKNOWN_EMOJI = "unknown_emoji"
    EPITAPH_TOO_LONG = "epitaph_too_long"
    LINE_TOO_LONG = "line_too_long"
    LINE_NEEDS_A_NAME = "line_needs_a_name"
    LINE_TAKES_NO_NAME = "line_takes_no_name"
    TOO_MANY_LINES = "too_many_lines"


class Refusal(Exception):
    """Raised before anything is stored, so a refused request changes nothing."""

    def __init__(self, reason: Reason, detail: str | None = None) -> None:
        super().__init__(reason.value)
        self.reason = reason
        self.detail = detail


def require(condition: object, otherwise: Reason) -> None:
    if not condition:
        raise Refusal(otherwise)
