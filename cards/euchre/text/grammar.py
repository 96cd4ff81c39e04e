"""The grammar of a typed position. Every word is used by a clause, quoted in a warning, or refused."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, NamedTuple

from cards.errors import InputError
from cards.euchre.game.game_score import Score
from cards.euchre.game.position import UNSEEN_DISCARD
from cards.euchre.game.rules import DEALER
from cards.euchre.text.bidding import ALL_PASSED, IN_ROUND_TWO, PASSED_TO, ROUND_ONE_OVER, WHO_CALLS, Bid
from cards.euchre.text.runs import with_cards_gathered
from cards.euchre.text.shorthand import size_of
from cards.euchre.text.vocabulary import ME, THEM, Who, seated
from cards.euchre.text.words import EDGE, Word, near, read_words
from cards.notation.tokens import Vocabulary, quoted

EXAMPLES = "“seat 2, Jh Qh As Kc 9c, Th up, score 9-6” or “JcTsAsAhTd|Js|PPP”"
_PLAYERS = ("me", "who", "team", "seat", "ordinal")
_BIDS = ("pass", "order", "call", "alone")
_ACTIONS = (*_BIDS, "lead", "play", "discard")
_IDLE = ("unknown", "aside", "ask", "or", "play", "deal", "points")  # by themselves these are only warned of
_SMALL_WORDS = ("glue", "me", "is", "has", "to", "and", ":", "?", "up", "turns", "score")
_LETTERS = str.maketrans("O♠♥♦♣", "TSHDC")


class Run(NamedTuple):
    """Some cards, and what the text says of them."""

    text: str
    label: str  # "has", "discard", "trick", "lead" or "play"; or none
    bars: int  # before it
    bids: int  # before it
    who: Who | None = None
    trick: int | None = None


class Claim(NamedTuple):
    """Words that leave only some seats to the asker."""

    seats: frozenset[int]
    typed: str
    heads_cards: bool = False  # in a full deal, the words then only say whose those are


@dataclass
class Said:
    runs: list[Run] = field(default_factory=list)
    up_cards: list[str] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)
    is_a_view: bool = False  # the seat is named as a position spells it, and so need not be the one to speak
    bids: list[Bid] = field(default_factory=list)
    checks: list[Word] = field(default_factory=list)  # what must hold of the position that the rest gives
    score: Score | None = None
    rules: dict[str, Any] = field(default_factory=dict)
    bars: int = 0
    unused: tuple[str, ...] = ()


class _Clause(NamedTuple):
    words: Sequence[Word]
    typed: str
    before: Word
    after: Word

    def get(self, *kinds: str) -> Word | None:
        return next((word for word in self.words if word.kind in kinds), None)

    def value(self, *kinds: str) -> Any:
        return word.value if (word := self.get(*kinds)) else None

    def refusal(self, reason: str = f"was not understood. A position is like {EXAMPLES}.") -> InputError:
        return InputError(f"{quoted(self.typed)} {reason}")


def _is_inflected(word: Word) -> bool:
    verb = word.typed.lower().split()[0] if word.typed.strip() else ""
    return verb.endswith(("s", "ed", "made", "took", "went")) and verb != "pass"


def _one_player(said: Said, clause: _Clause, one: Who, other: Who) -> None:
    seats = frozenset(asker for asker, _ in one & other)
    said.claims.append(Claim(frozenset(range(4)) - seats if clause.get("not") else seats, clause.typed))


def _is_in_seat(said: Said, clause: _Clause) -> None:
    if clause.words[-1].kind == "ordinal" and clause.after.kind == "unknown":
        raise clause.refusal()
    _one_player(said, clause, *(word.value for word in clause.words if word.kind in (*_PLAYERS, "place")))
    said.bars += bool(clause.get("bar"))


def _own_seat(said: Said, clause: _Clause) -> None:
    seat, after = clause.get("seat", "ordinal", "number"), clause.after
    assert seat is not None
    is_someone_else = after.kind == "is" or (
        after.kind == "unknown" and (seat.kind == "ordinal" or _is_inflected(after))
    )
    if is_someone_else and not clause.get(":"):
        raise InputError(
            f"{quoted(f'{clause.typed} {after.typed}')} was not understood. For your own seat, write “I am in seat 2”."
        )
    if seat.kind == "number" and (clause.before is not EDGE or not 1 <= seat.value <= 4):
        raise clause.refusal("is no seat. The seat must be 1 to 4, the dealer being 4, and come first.")
    _one_player(said, clause, ME, seated(seat.value - 1) if seat.kind == "number" else seat.value)
    said.claims[-1] = said.claims[-1]._replace(heads_cards=after.kind in ("cards", "has"))
    name = seat.typed.lower()
    is_spelled_so = seat.kind == "number" or name == "dealer" or name.endswith(" seat") or name[1:].isdigit()
    said.is_a_view |= clause.before is EDGE and clause.words[-1].kind == ":" and is_spelled_so


def _dealt(said: Said, clause: _Clause) -> None:
    _one_player(said, clause, clause.value(*_PLAYERS), seated(DEALER))


def _turned(said: Said, clause: _Clause) -> None:
    """Only the dealer turns a card, so any other seat that stands before it is the asker's."""
    if player := clause.get(*_PLAYERS):
        is_own = player.kind in ("seat", "ordinal") and player.value != seated(DEALER)
        _one_player(said, clause, player.value, ME if is_own else seated(DEALER))
    _up_card(said, clause)
    if clause.get("down"):
        said.bids.append(Bid(ROUND_ONE_OVER, clause.typed))


def _up_card(said: Said, clause: _Clause) -> None:
    said.up_cards += [word.value for word in clause.words if word.kind == "upcard"]
    if (suit := clause.get("suit")) and not clause.get(*_BIDS):
        said.checks.append(suit._replace(kind="up", typed=clause.typed))


def _refuse_a_stranger(clause: _Clause, verb: Word) -> None:
    if clause.before.kind == "unknown" and clause.words[0] is verb and _is_inflected(verb):
        raise InputError(f"Who is {quoted(clause.before.typed)}? Name the seat, as in “third seat {verb.typed}”.")


def _passes(said: Said, clause: _Clause) -> None:
    verb = next(word for word in clause.words if word.kind == "pass")
    players = [word for word in clause.words if word.kind in _PLAYERS]
    target = players.pop().value if clause.get("to") else None
    _refuse_a_stranger(clause, verb)
    if players and verb.value > 1:  # "dealer: three passes"
        _one_player(said, clause, ME, players.pop().value)
    is_counted = not target or bool(players) or verb.value > 1 or (bool(said.bids) and not _is_inflected(verb))
    for player in (players or [EDGE]) if is_counted else ():
        may_be_own_seat = len(players) == 1 and player.kind != "me" and not _is_inflected(verb)  # "dealer: pass, pass"
        said.bids.append(Bid("P" * verb.value, clause.typed, player.value, is_next=may_be_own_seat))
    if target:
        said.bids.append(Bid(PASSED_TO, clause.typed, target, is_next=is_counted))
    if target and target != ME and not said.claims:
        _one_player(said, clause, ME, target)


def _all_pass(said: Said, clause: _Clause) -> None:
    target = clause.value(*_PLAYERS) or (ME if clause.get("others") else None)
    said.bids.append(Bid(PASSED_TO if target else ALL_PASSED, clause.typed, target))


def _calls(said: Said, clause: _Clause) -> None:
    who, suit, last = clause.value(*_PLAYERS), clause.value("suit"), said.bids[-1] if said.bids else Bid("P", "")
    usual_seat, dealer = clause.value("order") or (None, None)
    has_called = last.letters[-1] in "TCDHSN"
    _up_card(said, clause)
    if has_called and not clause.get("order", "call") and not suit and who in (None, last.who):
        said.bids[-1] = last._replace(letters=f"{last.letters}L")
        return
    if dealer:
        _one_player(said, clause, dealer, seated(DEALER))
    elif who and usual_seat:
        _one_player(said, clause, who, seated(usual_seat))
    if who and usual_seat == DEALER and (last.may_be_an_order or last.letters.rstrip("L").endswith("T")):
        return  # the dealer only takes what another has ordered
    letters = (suit or "t").upper() + ("L" if clause.get("alone") else "")
    is_unclaimed, is_order = not (who or usual_seat or said.bids or said.bars), bool(clause.get("order"))
    _refuse_a_stranger(clause, next(word for word in clause.words if word.kind in _BIDS))
    if is_unclaimed and not is_order:
        raise clause.refusal(WHO_CALLS)
    said.bids.append(Bid(letters, clause.typed, who, usual_seat, is_order, is_unclaimed))


def _letters(said: Said, clause: _Clause) -> None:
    letters = clause.typed.upper().translate(_LETTERS)
    if letters == "L" and said.bids and said.bids[-1].letters[-1] in "TCDHSN":
        said.bids[-1] = said.bids[-1]._replace(letters=f"{said.bids[-1].letters}L")
    else:
        said.bids.append(Bid("TL" if letters == "L" else letters.replace("PL", "PTL"), clause.typed))


def _suit(said: Said, clause: _Clause) -> None:
    """After passes it is a call. Otherwise it may only say what trumps are."""
    if said.bids and said.bids[-1].letters[-1] == "P" and not said.bids[-1].who:
        said.bids.append(Bid(clause.value("suit").upper(), clause.typed))
    elif clause.get("trump"):
        said.checks.append(Word("trump", clause.value("suit"), clause.typed, 0, 0))
    else:
        raise clause.refusal("names a suit, but no card or call. Write “Th up”, or “first seat calls hearts”.")


def _round(said: Said, clause: _Clause) -> None:
    if clause.value("round") == 1:
        said.checks += clause.words
    else:
        said.bids.append(Bid(IN_ROUND_TWO, clause.typed))


def _cards(said: Said, clause: _Clause) -> None:
    verb = clause.get("has", "discard", "trick", "lead", "led", "play")
    label, who = verb.kind if verb else "", clause.value(*_PLAYERS)
    if verb and label not in ("has", "trick"):
        _refuse_a_stranger(clause, verb)
    if label == "discard" and who:
        _one_player(said, clause, who, seated(DEALER))
    text = clause.value("cards") or UNSEEN_DISCARD
    said.runs.append(Run(text, label.replace("led", "lead"), said.bars, len(said.bids), who, clause.value("trick")))


def _asked(said: Said, clause: _Clause) -> None:
    """What is asked about has not happened, but it tells where the deal stands."""
    word = clause.words[-1]
    said.checks.append(word.value if word.kind == "asked" else word)


def _bar(said: Said, clause: _Clause) -> None:
    said.bars += 1
    if clause.before.kind == "bar" and said.bids and clause.after is not EDGE and clause.after.kind != "bar":
        said.runs.append(Run(UNSEEN_DISCARD, "", said.bars, len(said.bids)))


def _score(said: Said, clause: _Clause) -> None:
    numbers = [word.value for word in clause.words if word.kind == "number"]
    first, second = clause.value("pair") or (numbers[0], numbers[-1])
    teams = [word.value for word in clause.words if word.kind in ("team", "side")]
    if clause.get("ahead", "behind", "lead"):
        first, second = sorted((first, second), reverse=not clause.get("behind"))
    elif clause.words[-1].kind == "side" and first < second:
        raise clause.refusal("can be read in two ways. Give the score as ours, then theirs, such as “score 9-6”.")
    score = (second, first) if teams[:1] == [THEM] else (first, second)
    if (len(teams) > 1 and (teams[0] == teams[1]) == bool(numbers)) or (clause.get("tied") and first != second):
        raise clause.refusal("is no clear score. Give it as ours, then theirs, such as “score 9-6”.")
    if said.score not in (None, score):
        raise clause.refusal("is a second score. Give only one.")
    said.score = score


def _rule(said: Said, clause: _Clause) -> None:
    name, setting = clause.value("rule")
    if clause.get("not", "off"):
        if setting is not True:
            raise clause.refusal()
        setting = False
    if said.rules.setdefault(name, setting) != setting:
        raise clause.refusal("goes against a rule that is named before it.")


def _compass(said: Said, clause: _Clause) -> None:
    if clause.after.kind not in ("cards", "has"):
        raise clause.refusal("does not tell the seat. Write “first seat”, “second seat”, “third seat” or “dealer”.")


_ANYONE, _A_PLAYER, _SEAT = "|".join(_PLAYERS), "me|who|team", "seat|ordinal"
_SUBJECT = f"{_ANYONE}? has|is|:?"
_POINTS = "has|is|:? number points?"
# The longest clause that fits is meant. `,` is any break between phrases.
_CLAUSES = Vocabulary[Callable[[Said, _Clause], None]](
    {
        f"not? {_SEAT} :?": _own_seat,
        "number :": _own_seat,
        f"{_A_PLAYER} is? not? {_SEAT}": _is_in_seat,
        f"who , {_SEAT} ,": _is_in_seat,
        f"{_SEAT} is not? {_A_PLAYER}": _is_in_seat,
        "seat is? not? place": _is_in_seat,
        f"seat : {_A_PLAYER} ,|bar": _is_in_seat,
        f"{_ANYONE} is|has? not? dealt": _dealt,
        f"not? {_A_PLAYER} not? deal": _dealt,
        f"dealt by {_ANYONE}": _dealt,
        "compass :?": _compass,
        "upcard": _up_card,
        "suit is? up|turns": _up_card,
        "up|turns is|:? suit": _up_card,
        f"{_ANYONE}? has? turns upcard? down?": _turned,
        f"{_ANYONE}? has? down upcard|suit?": _turned,
        "suit is? down": _turned,
        f"upcard is? down|turns by {_ANYONE}": _turned,
        "seat|who|team has upcard up|down|turns": _turned,
        "round :?": _round,
        "letters": _letters,
        f"{_SUBJECT} pass": _passes,
        f"{_SUBJECT} pass to {_ANYONE}": _passes,
        f"{_ANYONE} and {_ANYONE} has? pass": _passes,
        "seat , seat ,? and? seat has? pass": _passes,
        "all|others": _all_pass,
        f"all|others to {_ANYONE}": _all_pass,
        f"{_SUBJECT} order|call upcard|suit? is? trump? up? alone?": _calls,
        f"{_SUBJECT} alone suit?": _calls,
        f"upcard|suit? is? order|call upcard? alone? by {_ANYONE}": _calls,
        "suit is? trump?": _suit,
        "trump is|:? suit": _suit,
        "has|dealt? is|:? cards": _cards,
        f"{_ANYONE}? discard is|:? cards|unseen": _cards,
        "seat discard": _cards,
        "unseen": _cards,
        "trick :? cards": _cards,
        f"{_ANYONE}? has? lead|led|play is|:? cards": _cards,
        "cards is? led": _cards,
        f"cards is? led by {_ANYONE}": _cards,
        "ask|or? ask? me|team? has|to? asked": _asked,
        "team? lead|discard": _asked,
        "bar": _bar,
        "score? is|:? pair side?": _score,
        "team is? pair": _score,
        "team? is? ahead|behind|lead by? pair": _score,
        "team? is? tied pair|number": _score,
        f"team|side {_POINTS} ,? and|to? team|side {_POINTS}": _score,
        "team? is? not? play? not? rule": _rule,
        "rule is|:? off": _rule,
        "rule is|: not": _rule,
    }
)


def _is_asked(words: Sequence[Word], place: int) -> bool:
    """As in "should I order", "order or pass" and "go alone?"."""
    word, before = words[place], near(words, place, -1, ("me", "team", "has", "is"))
    after = near(words, place, 1, ("suit", "alone", "upcard", "up"))
    if (
        before.kind in ("ask", "or", "to")
        or (before.kind == "asked" and word.kind in ("alone", "suit"))
        or after.kind == "or"
    ):
        return word.kind != "suit" or before.kind in ("asked", "or") or after.kind == "or"
    is_one_of_several = word.kind == "pass" and (word.value > 1 or near(words, place, -1, (",",)).kind == "pass")
    return after.kind == "?" and not _is_inflected(word) and not is_one_of_several


def _is_a_choice(words: Sequence[Word], place: int) -> bool:
    """As the cards in "should I lead As or Qd?"."""
    verb = near(words, place, -1, ("or", "aside"))
    return verb.kind == "asked" and verb.value.kind in ("lead", "play", "discard") and size_of(words[place].value) == 1


def _with_questions(words: list[Word]) -> list[Word]:
    for place, word in enumerate(words):
        if word.kind in (*_ACTIONS, "suit") and _is_asked(words, place):
            words[place] = word._replace(kind="asked", value=word)
        elif word.kind == "cards" and _is_a_choice(words, place):
            words[place] = word._replace(kind="aside")
    return words


def _refuse(word: Word, text: str) -> InputError:
    """Quotes all that is written together with the word."""
    reason = (
        word.value if word.kind == "fault" else f"was not understood, and may matter. A position is like {EXAMPLES}."
    )
    return InputError(f"{quoted(text)} {reason}")


def read_clauses(text: str) -> Said:
    """Raises `InputError`, quoting the words at fault."""
    scanned, tokens = read_words(text)
    everything = with_cards_gathered(scanned, tokens)
    words = _with_questions([word for word in everything if word.kind != "glue"])
    kinds = [word.kind for word in words]
    said, place, left_over = Said(), 0, list[Word | None]()
    while place < len(words):
        phrase = _CLAUSES.opening(kinds[place : place + _CLAUSES.longest])
        clause, word = words[place : place + len(phrase)], words[place]
        if clause:
            typed = tokens.typed(clause[0].start, clause[-1].stop)
            before, after = near(words, place, -1, ()), near(words, place + len(clause) - 1, 1, ("aside",))
            _CLAUSES.meanings[phrase](said, _Clause(clause, typed, before, after))
        elif word.kind not in (*_IDLE, *_SMALL_WORDS, ","):
            start, stop = word.start, word.stop
            while word.kind == "number" and start and tokens.tokens[start - 1].end == tokens.tokens[start].start:
                start -= 1
            raise _refuse(word, tokens.typed(start, stop + (word.kind in ("not", "by"))))
        left_over.append(None if clause or word.kind == "," else word)
        place += len(clause) or 1
    for is_idle, group in groupby(left_over, bool):
        stretch = [word for word in group if word and word.kind not in ("?", ":")]
        if is_idle and any(word.kind in _IDLE for word in stretch):
            tokens.pass_over(stretch[0].start, stretch[-1].stop)
    said.unused = tokens.unused
    return said
