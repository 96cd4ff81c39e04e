"""What the function and the command are asked about a hand or a deal: checked once, and answered.

All that only double-dummy answers need is imported on use, as it would take longer than a plain verdict does.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from itertools import islice
from typing import TYPE_CHECKING, Any, Literal, TypeVar, overload

from cards.bridge.game.boards import Board, Item, Vulnerability
from cards.bridge.game.contracts import SEVEN_NO_TRUMPS, STRAIN_CODES, Contract, is_vulnerable, read_contract
from cards.bridge.game.deals import SEAT_LETTERS, SOUTH, is_whole
from cards.bridge.seven_nt.verdict import Verdict, judge
from cards.bridge.text.files import holds_deals, read_one_board, read_one_hand, read_seat, read_vulnerability
from cards.decks import Hand
from cards.errors import InputError
from cards.limits import MAX_DEALS, MAX_SEED, check_range

if TYPE_CHECKING:
    from cards.bridge.double_dummy.solutions import Solution

Setting = TypeVar("Setting")
Report = Callable[[int, int], None] | None

_BOARDS_AT_A_TIME = 40


def _setting(text: str | None, read: Callable[[str], Setting | None], advice: str) -> Setting | None:
    value = None if text is None else read(str(text))
    if text is not None and value is None:
        raise InputError(f"{advice}, not “{str(text)[:30]}”.")
    return value


def checked_dealer(text: str | None) -> int | None:
    return _setting(text, read_seat, "The dealer is N, E, S or W")


def checked_vulnerability(text: str | None) -> Vulnerability | None:
    return _setting(text, read_vulnerability, "The vulnerability is None, NS, EW or All")


def _partners_cards(partner: str | None) -> Hand:
    """Those that the description names, which an x of one's own hand cannot be."""
    if partner is None:
        return 0
    from cards.bridge.text.descriptions import read_description

    return read_description(partner).named


@dataclass(frozen=True)
class Enquiry:
    """The options of `analyse`, which `read` has checked. One enquiry serves every hand of a file."""

    deals: int | None
    seed: int
    partner: str | None
    contract: Contract
    versus: Contract | None
    contracts: bool
    dealer: int | None
    vulnerable: Vulnerability | None

    @classmethod
    def read(
        cls,
        *,
        deals: int | None,
        seed: int,
        partner: str | None,
        contract: str | None,
        versus: str | None,
        contracts: bool,
        dealer: str | None,
        vulnerable: str | None,
    ) -> "Enquiry":
        if partner is not None:
            from cards.bridge.text.descriptions import read_description
            from cards.notation.tokens import warn_of_unused

            warn_of_unused(read_description(partner).unused)
        for name, value in {"Partner's hand": partner, "A contract": versus if contract is None else contract}.items():
            if deals is None and value is not None:
                raise InputError(f"{name} counts only toward the chance of making, so give a number of deals too.")
        if dealer is not None and not contracts:
            raise InputError("The dealer counts only toward par, so ask for the deal's contracts too.")
        if vulnerable is not None and not contracts and versus is None:
            raise InputError("The vulnerability counts only toward par, or toward one contract versus another.")
        return cls(
            None if deals is None else check_range("The number of deals", deals, 1, MAX_DEALS),
            check_range("The seed", seed, 0, MAX_SEED),
            partner,
            SEVEN_NO_TRUMPS if contract is None else read_contract(contract),
            None if versus is None else read_contract(versus),
            contracts,
            checked_dealer(dealer),
            checked_vulnerability(vulnerable),
        )

    def read_hand(self, text: str) -> Hand:
        if self.contracts:
            raise InputError("The contracts and par need a whole deal: a PBN deal, a BBO handviewer link or a file.")
        return read_one_hand(text, _partners_cards(self.partner))

    def on_hand(self, hand: Hand, report: Report = None) -> Verdict:
        verdict = judge(hand)
        if self.deals is None:
            return verdict
        from cards.bridge.double_dummy.partners import Partners
        from cards.bridge.double_dummy.sampling import Layouts, chances_job, plays_of, tricks_job
        from cards.bridge.text.descriptions import read_description
        from cards.work.runs import complete

        partners = None if self.partner is None else Partners(hand, read_description(self.partner, hand))
        if partners:
            verdict = replace(verdict, partner=str(partners.description), partner_hands=partners.count)
        layouts = Layouts(hand, partners, self.deals, self.seed)
        if self.versus is None:
            chances = complete(chances_job(layouts, [self.contract, SEVEN_NO_TRUMPS]), report=report)
            return replace(verdict, chance=chances[self.contract], grand_slam=chances[SEVEN_NO_TRUMPS])
        counts = complete(tricks_job(layouts, plays_of([self.contract, self.versus])), report=report)
        return replace(
            verdict,
            chance=counts.chance(self.contract),
            grand_slam=complete(chances_job(layouts, [SEVEN_NO_TRUMPS]))[SEVEN_NO_TRUMPS],
            comparison=counts.compare(self.contract, self.versus, is_vulnerable(SOUTH, self.vulnerable)),
        )

    def on_seat(self, hand: Hand, seat: int | None, solution: "Solution | None", report: Report = None) -> Verdict:
        verdict = self.on_hand(hand, report)
        if not self.contracts or seat is None:
            return verdict
        verdict = replace(verdict, seat=SEAT_LETTERS[seat])
        if solution:
            tricks = {code: by_seat[seat] for code, by_seat in zip(STRAIN_CODES, solution.table, strict=True)}
            verdict = replace(verdict, tricks=tricks)
        if solution and solution.par:
            verdict = replace(verdict, par=solution.par.score, par_contracts=solution.par.spelled_contracts())
        return verdict

    def _as_asked(self, item: Item) -> Item:
        if not isinstance(item, Board):
            return item
        dealer = item.dealer if self.dealer is None else self.dealer
        return replace(item, dealer=dealer, vulnerable=self.vulnerable or item.vulnerable)

    def solved(
        self, items: Iterable[Item], progress: Callable[[], AbstractContextManager[Report]] = nullcontext
    ) -> Iterator[tuple[Item, "Solution | None"]]:
        """Each item, with its solution if it is a whole deal and the contracts are asked for."""
        if not self.contracts:
            yield from ((item, None) for item in items)
            return
        from cards.bridge.double_dummy.solutions import solutions_job
        from cards.work.runs import complete

        items = map(self._as_asked, items)
        while some := list(islice(items, _BOARDS_AT_A_TIME)):
            whole = [item for item in some if isinstance(item, Board) and item.is_whole]
            with progress() as report:
                solutions = (
                    {each.board: each for each in complete(solutions_job(whole), report=report)} if whole else {}
                )
            yield from ((item, solutions.get(item) if isinstance(item, Board) else None) for item in some)


@overload
def analyse(text: str, *, contracts: Literal[True], **options: Any) -> tuple[Verdict, ...]: ...
@overload
def analyse(text: str, **options: Any) -> Verdict: ...
def analyse(  # type: ignore[misc]
    text: str,
    *,
    deals: int | None = None,
    seed: int = 0,
    partner: str | None = None,
    contract: str | None = None,
    versus: str | None = None,
    contracts: bool = False,
    dealer: str | None = None,
    vulnerable: str | None = None,
) -> Verdict | tuple[Verdict, ...]:
    """Whether a hand is sure to make 7NT. Raises `InputError` if the text is not 13 cards.

    With `deals`, the other cards are dealt that many times for the double-dummy chance of `contract`, by default 7NT.
    `partner` is a hand, some cards or a description such as "15-17 balanced". `versus` is a second contract, whose
    chance and mean score are compared on the same deals.

    With `contracts`, the text is a whole deal, and the answer is each hand's verdict with its tricks and par. `dealer`
    and `vulnerable` then replace the deal's own. Both `deals` and `contracts` raise `CardLabError` without endplay.

    >>> verdict = analyse("AKQ2.AKQ.AKQ.AKQ")
    >>> verdict.absolute_winner, verdict.top_tricks, verdict.nearest_winner
    (False, 12, 'AKQJ.AKQ.AKQ.AKQ')
    """
    enquiry = Enquiry.read(
        deals=deals,
        seed=seed,
        partner=partner,
        contract=contract,
        versus=versus,
        contracts=contracts,
        dealer=dealer,
        vulnerable=vulnerable,
    )
    if not (contracts and isinstance(text, str) and holds_deals(text)):
        return enquiry.on_hand(enquiry.read_hand(text))
    board = read_one_board(text)
    if not any(map(is_whole, board.deal)):
        raise InputError("The deal has no hand of 13 cards.")
    ((_, solution),) = enquiry.solved([board])
    return tuple(enquiry.on_seat(hand, seat, solution) for seat, hand in enumerate(board.deal) if is_whole(hand))
