"""A score pad for a game with real cards, which ends in its review."""

from dataclasses import replace

import streamlit as st

from cards.euchre.records.egn import write_game
from cards.euchre.records.game import BareDeal, Game, RecordedDeal
from cards.euchre.records.packing import packed
from cards.euchre.records.pad import KEEPER, NEXT
from cards.euchre.records.progress import GAMES, ROUNDS, GameEntry, deals_held
from cards.euchre.records.review import chance_before
from cards.euchre.records.wording import deal_words, game_words, result_words, stage_words
from cards.ui.euchre.games.game_record import RECORD
from cards.ui.euchre.games.game_review import game_review
from cards.ui.euchre.games.keypad import keypad
from cards.ui.euchre.games.pad_deal import show_deal
from cards.ui.euchre.games.pads import MOST_PADS, KeptPad, Setup, pad_numbers, stored_setup
from cards.ui.euchre.games.terms import TERMS_PARAMS, read_terms, terms_controls, terms_words
from cards.ui.kit import address, controls, links
from cards.ui.kit.board import board
from cards.ui.kit.downloads import download
from cards.ui.kit.markup import Html, join, tag
from cards.ui.kit.messages import answer, guard, heading, note, small_print
from cards.ui.kit.storage import lasting_note
from cards.ui.server import warmup

_HIGHEST_NUMBER = 999_999_999
_NAMES = {"name0": "Your name", "name1": "On your left", "name2": "Your partner", "name3": "On your right"}
_NO_SETUP = dict.fromkeys(("setup", *_NAMES, *TERMS_PARAMS))


def _setup_of_address(is_new_question: bool) -> Setup:
    return Setup.named(read_terms(is_new_question), [address.text(name) for name in _NAMES])


def _setting_up(kept: KeptPad) -> None:
    wanted = _setup_of_address(is_new_question=False)
    names = (controls.search(label, name, address.text(name) or "", "") for name, label in _NAMES.items())
    use = controls.button("Use these", _NO_SETUP, move=True, keep=wanted.on_tap(kept.number), css="cl-primary")
    tools = controls.row(use, controls.button("Cancel", _NO_SETUP))
    answer("Who is playing, and by which rules?", "The deals on the pad stay, and are scored by the new rules.")
    board("pad-setup", tag("div", controls.row(*names), terms_controls(wanted.terms), tools, css="cl-stack"))


def _standing(kept: KeptPad) -> None:
    game = kept.game
    if game.is_over:
        return answer(result_words(game), "Tap a deal to correct it, or to add your cards for the review.")
    chance = ""
    if not game.in_points:
        # A dealer who has been tapped in already counts.
        ahead = replace(game, deals=(*game.deals, BareDeal(len(game.deals), kept.pad.next_dealer)))
        chance = f" We have a {chance_before(ahead, len(game.deals)):.0%} chance of winning."
    return answer("We {}, they {}.{}".format(*game.score, chance), stage_words(game))


def _line(kept: KeptPad, number: int) -> Html:
    game = kept.game
    if number not in kept.pad.kept:
        back = controls.button("Bring it back", {}, keep=kept.tap(number, "removed", False))
        return tag("li", tag("div", tag("span", "A deal was removed here."), back, css="cl-tools cl-removed"))
    index = kept.pad.kept.index(number)
    deal, score = game.deals[index], "{}–{}".format(*game.scores[index + 1])
    title = f"Deal {index + 1} · {score if index < game.length else 'after the end'}"
    words = deal_words(game, deal)
    has_problem = isinstance(deal, BareDeal) and deal.problem
    head = [
        tag("b", f"{title} · with your cards" if isinstance(deal, RecordedDeal) else title),
        tag("span", words, css="cl-bad" if has_problem else None),
    ]
    return tag("li", controls.button(join(head), {"edit": number}, show=".cl-answer"))


def _tools(kept: KeptPad, numbers: list[int]) -> Html:
    setup, game = kept.setup, kept.game
    names = dict(zip(_NAMES, setup.names, strict=True))
    tools = [controls.button("Names and rules", {**_NO_SETUP, "setup": 1, **names, **setup.terms.params})]
    if game.deals:
        fresh, again = max(numbers) + 1, replace(setup, terms=setup.terms.from_the_start)
        tools.insert(0, controls.button("Review the game", {"review": 1}, css="cl-primary" if game.is_over else None))
        tools.append(controls.button("New game", {"pad": fresh}, move=True, keep=again.on_tap(fresh)))
    return controls.row(*tools)


def _other_games(numbers: list[int]) -> Html:
    def offer(kept: KeptPad) -> Html:
        link = links.link(f"Game {kept.number}", links.href("euchre-score", pad=kept.number))
        when = f", {kept.time:%d %b %Y}" if kept.time else ""
        return tag("li", link, f"{when}: {game_words(kept.pad.game(kept.blank, {}))}")

    others = [offer(KeptPad(number, setup)) for number in reversed(numbers) if (setup := stored_setup(number))]
    return controls.fold("Your other games", tag("ul", *others, css="cl-offers")) if others else Html()


def _download(kept: KeptPad, game: Game) -> None:
    download("Download the game as EGN", f"euchre-pad-{kept.number}.egn", lambda: write_game(game))


def _keeping(kept: KeptPad, numbers: list[int]) -> None:
    game, pad = kept.game, kept.pad
    left, right = st.columns([5, 6], gap="large")
    with left:
        with st.container(key="cl-pad-standing"):
            _standing(kept)
        keys = Html() if game.is_over else keypad(kept, NEXT, replace(pad.next, dealer=pad.next_dealer))
        lack = "Tap who called, and then how it ended." if pad.lacks_caller else ""
        board("pad-keys", join([keys, tag("div", lack, css="cl-refusal" if lack else None, role="alert")]))
    with right:
        with st.container():
            if kept.number in numbers[:-1]:
                note(
                    "This is an earlier game. ",
                    links.link("Go to the latest", links.href("euchre-score", pad=numbers[-1])),
                )
        lines = tag("ol", *(_line(kept, number) for number in list(pad.lines)[::-1]), css="cl-deals", reversed=True)
        others = _other_games([number for number in numbers if number != kept.number])
        board("pad-deals", tag("div", _tools(kept, numbers), lines, others, css="cl-stack"))
        small_print(
            "Tap a deal to correct it, or to add your hand and the tricks that you recall. "
            f"{terms_words(game)} The latest {MOST_PADS} games are kept."
            + ("" if game.in_points else " The chance is for teams of equal skill.")
        )
        if game.deals:
            st.html(lasting_note())
            _download(kept, game)


def _review(kept: KeptPad) -> None:
    game = kept.game
    record = links.link("Your record", links.href("euchre-game", record=1))
    board("pad-back", controls.row(controls.button("Back to the pad", {"review": None, "deal": None}), record))
    progress = game_review(game, game.company, {"game": packed(game)})
    small_print(terms_words(game))
    _download(kept, game)
    if game.is_over and deals_held(game, KEEPER) and kept.time and progress.result and progress.state == "finished":
        # Written afresh at each review, as more of the game may have been recalled since.
        entry = GameEntry.of_review(progress.result, KEEPER, kept.time, hints=False)
        RECORD[ROUNDS if game.in_points else GAMES].put(f"pad {entry.time}", entry.stored)


def show() -> None:
    heading("Score pad", "Keep score at a real table, and review the game afterwards.")
    numbers = pad_numbers()
    number = address.number("pad", None, 1, _HIGHEST_NUMBER) or (numbers[-1] if numbers else 1)
    address.respell(pad=number)
    is_setting_up = address.switch("setup")
    kept = KeptPad(number, stored_setup(number) or _setup_of_address(is_new_question=not is_setting_up))
    kept.settle()
    with guard():
        if is_setting_up:
            _setting_up(kept)
        elif (line := address.number("edit", None, 1, _HIGHEST_NUMBER)) and line in kept.pad.kept:
            show_deal(kept, line)
        elif not (address.switch("review") and kept.game.deals):
            _keeping(kept, numbers)
        elif warmup.ready():
            _review(kept)
