"""What a Planchiste's screen says about the deal, and the rules that a real pack's can't break."""

from collections import Counter

from domain.model.terms import Card
from tests.secrecy.comparison import suspect
from tests.secrecy.judge.logic import lacks

SIGNALS_SHOWN = 3


def members(panel):
    return {member["player"]: member for member in panel.get("pack", {}).get("members", ())}


def read_pack(sight):
    record, pack = sight.record, members(sight.panel)
    if (record.day, record.step) == (1, "election"):
        suspect(pack or sight.panel["facts"], "the pack has met before the first night")
        others = set() if record.rules.quiet_first_night else {*record.living} - {sight.seat}
        suspect({*sight.offers["hunt_tonight"]["targets"]} != others, "a name is withheld")
        return set()
    suspect(list(pack) != [seat for seat in record.living if seat in pack], "the pack holds someone who isn't playing")
    suspect({sight.seat, *(fact["players"][0] for fact in sight.panel["facts"])} != pack.keys(), "there are two packs")
    outsiders = [seat for seat in record.living if seat not in pack]
    for offer in sight.offers.values():
        suspect(offer["status"] == "open" and offer["targets"] != outsiders, "the targets aren't those outside it")
    _check_votes(sight, pack, outsiders)
    is_quiet = record.rules.quiet_first_night and record.day == 1
    suspect(is_quiet and any(member["choice"] for member in pack.values()), "the pack votes on a quiet night")
    for seat, member in pack.items():
        has_acted = member["choice"] or member["signals"]
        suspect(has_acted and seat in record.public["never_flipped"], "an accomplice acts without having flipped")
        came_on = 0 if record.undos else record.came_on.get(seat, 0)
        suspect(any(signal["day"] < came_on for signal in member["signals"]), "a signal from before its sender came")
        suspect(len(member["signals"]) > SIGNALS_SHOWN, "too many signals show")
        suspect(any(signal["target"] == seat for signal in member["signals"]), "a signal names its sender")
    named = [signal["target"] for member in pack.values() for signal in member["signals"] if signal["target"]]
    named += sight.offers["hunt_tonight"]["played"] or ()
    # Whoever was named may have converted since, and so only their card is spoken of.
    return {lacks(seat, Card.PLANCHISTE) for seat in named} | {
        record.hunts(seat) if seat in pack else record.does_not_hunt(seat) for seat in record.living
    }


def _check_votes(sight, pack, outsiders):
    view = sight.panel["pack"]
    firsts = [first for member in pack.values() if (first := _first_among(member["choice"], outsiders))]
    suspect(
        {row["target"]: row["votes"] for row in view["count"]} != Counter(firsts), "the count isn't that of the votes"
    )
    if view["choosing"] == "hunt":
        suspect(len(firsts) != sum(len(member["choice"]) for member in pack.values()), "a vote is illegal")


def _first_among(names, seats):
    return next((seat for seat in names if seat in seats), None)


def check_the_packs_course(sight, before):
    """From one sight to the next of a pack that nothing has belied."""
    record, now, then = sight.record, members(sight.panel), members(before.panel)
    is_frozen = record.public["paused"] and before.record.public["paused"] and sight.shares_a_step_with(before)
    night_just_fell = record.now == before.record.now and (_choosing(before), _choosing(sight)) == ("tonight", "hunt")
    outsiders = [seat for seat in record.living if seat not in now]
    for seat in now.keys() & then.keys() - {sight.seat}:
        sent = _sent_since(then[seat]["signals"], now[seat]["signals"])
        suspect(any(signal["day"] < before.record.day for signal in sent), "a signal is backdated")
        there = {None, *record.living, *before.record.living}
        suspect(any(signal["target"] not in there for signal in sent), "a signal names someone who isn't playing")
        suspect(any(signal["target"] in now.keys() & then.keys() for signal in sent), "a signal names an accomplice")
        suspect(is_frozen and (sent or {*now[seat]["choice"]} - {*then[seat]["choice"]}), "the pack acts in a pause")
        if night_just_fell:
            played = _first_among(then[seat]["choice"], outsiders)
            suspect(now[seat]["choice"] != [played] * bool(played), "tonight's choice wasn't played")


def check_nothing_springs_up(sight, earlier):
    """An undo, or a hunt that is restored, can bring back only what this pack has shown, or did out of sight."""
    record, pack = sight.record, members(sight.panel)
    last = earlier[-1].record if earlier else record
    if last.now != record.now or (last.undos, last.hunt_is_off) == (record.undos, record.hunt_is_off):
        return
    packs = [members(one.panel) for one in earlier]
    of_this_step = [members(o.panel) for o in earlier if (o.record.day, o.record.step) == (record.day, record.step)]
    if all(one.keys() != pack.keys() for one in of_this_step):
        return
    unwatched = _unwatched(sight, earlier[-1])
    for seat in pack.keys() - {sight.seat}:
        signals = [signal for one in packs if seat in one for signal in one[seat]["signals"]]
        names = {name for one in of_this_step if seat in one for name in one[seat]["choice"]}
        if seat in unwatched:
            todays = [signal for signal in pack[seat]["signals"] if signal["day"] == record.day]
            signals += [signal for signal in todays if signal["target"] in {None, *unwatched}]
            names |= unwatched
        suspect(any(signal not in signals for signal in pack[seat]["signals"]), "a signal springs up")
        suspect(not names.issuperset(pack[seat]["choice"]), "a choice springs up")


def _unwatched(sight, last):
    """Who could act or be named unseen, because a death in this step, now undone, had put another pack on the screen.

    A real pack keeps what its living did until such an undo.
    """
    now, then = sight.record, last.record
    living = {*then.living} & {*now.living}
    was_belied = living & (members(sight.panel).keys() ^ members(last.panel).keys())
    return living if was_belied and (then.day, then.step) == (now.day, now.step) else set()


def _choosing(sight):
    return sight.panel.get("pack", {}).get("choosing")


def _sent_since(before, now):
    """Only newer signals push one out."""
    gone = next(count for count in range(len(before) + 1) if now[: len(before) - count] == before[count:])
    suspect(gone and len(now) < SIGNALS_SHOWN, "a signal is gone")
    return now[len(before) - gone :]
