"""How people differ from the built-in player: a few numbers over the one policy."""

from dataclasses import dataclass
from typing import NamedTuple

from cards.errors import InputError


class Style(NamedTuple):
    """Temperatures, biases and the penalty are in points."""

    bid_temperature: float  # a bid rated so much lower is e times less likely
    first_pass_bias: float  # added to the value of a pass in round one
    second_pass_bias: float  # and in round two
    lone_penalty: float
    pass_weight: float  # under 1, a player looks at their own hand, and little at what a pass lets the others do
    card_temperature: float
    card_blunders: float  # the share of cards played at random
    bid_blunders: float = 0.002
    strays: bool = True  # otherwise the temperatures and blunders only soften how its actions are read


EXPERT = "expert"
STYLES = {
    # The softening is a judgement. It leaves no legal history impossible.
    EXPERT: Style(0.05, 0.0, 0.0, 0.0, 1.0, 0.04, 0.03, strays=False),
    # As `cardlab fit-style` finds it for recorded tournament games.
    "tournament": Style(0.219, 0.176, 0.258, 0.151, 0.749, 0.085, 0.1),
    # Its bids are matched to the rates of the Trickster app's bot, and its cards are the tournament players'.
    "cautious": Style(0.295, 0.765, 1.19, 1.12, 0.271, 0.085, 0.1),
    # Our own invention.
    "bold": Style(0.15, -0.4, -0.35, -0.4, 1.0, 0.085, 0.1),
}


def check_style(name: str, whose: str = "The style") -> str:
    if not isinstance(name, str) or name not in STYLES:
        *most, last = STYLES
        raise InputError(f"{whose} must be {', '.join(most)} or {last}.")
    return name


@dataclass(frozen=True)
class Seating:
    """Each seat's style, and whether it will order up merely to block a loner."""

    styles: tuple[Style, ...] = (STYLES[EXPERT],) * 4
    donates: tuple[bool, ...] = (True,) * 4

    @property
    def strays(self) -> bool:
        return any(style.strays for style in self.styles)


ALL_EXPERTS = Seating()


@dataclass(frozen=True)
class Company:
    """Who else is at the table."""

    partner: str = EXPERT
    opponents: str = EXPERT
    donate: bool = True

    def __post_init__(self) -> None:
        check_style(self.partner, "Partner's style")
        check_style(self.opponents, "The opponents' style")

    def style_of(self, seat: int, own_seat: int) -> str:
        """The player who asks is taken to go on like an expert."""
        return EXPERT if seat == own_seat else self.partner if seat == own_seat ^ 2 else self.opponents

    def around(self, own_seat: int) -> Seating:
        styles = tuple(STYLES[self.style_of(seat, own_seat)] for seat in range(4))
        return Seating(styles, tuple(bool(self.donate) or seat == own_seat for seat in range(4)))


EXPERTS = Company()
