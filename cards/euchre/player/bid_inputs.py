"""What the bidding network is shown: the acting seat's hand, the up-card, the turn, the rules and the score.

Suits are counted from the up-card's: itself, next, and the two of the other colour. Those two are put in a fixed
order, which halves what there is to learn.
"""

from cards.bits import count, lowest
from cards.euchre.game.deal import DealState, Record
from cards.euchre.game.rules import RANKED_ACES, ROUND_TWO, TRUMPS, ranked, suit_of
from cards.euchre.player.layout import NEED_CLASSES, Layout, need_class, row, switch_on, switch_on_rules
from cards.jit import jitable

BID_LAYOUT = Layout()
_UP_CARD = BID_LAYOUT.block("up_card", turn=8, rank=6)
_CARD = BID_LAYOUT.block("card", turn=8, card=32)
_SUIT = BID_LAYOUT.block("suit", round=2, suit=4, holding=64)
_AS_TRUMPS = BID_LAYOUT.block("as_trumps", round=2, suit=4, holding=128)
_STRENGTH = BID_LAYOUT.block("strength", turn=8, suit=4, trumps=6, aces=4, voids=4)
_OUR_NEED = BID_LAYOUT.block("our_need", turn=8, need=NEED_CLASSES)
_THEIR_NEED = BID_LAYOUT.block("their_need", turn=8, need=NEED_CLASSES)
_SCORE = BID_LAYOUT.block("score", turn=8, ours=NEED_CLASSES, theirs=NEED_CLASSES)
_RULES = BID_LAYOUT.rule_blocks(turn=8)


@jitable
def suit_place(suit: int, up: int, swap: int) -> int:
    place = suit ^ suit_of(up)
    return place ^ swap if place >= 2 else place


@jitable
def look_at_bidding(deal: DealState, workspace: Record) -> None:
    """Fill `workspace.inputs`, and `workspace.swap` for `suit_place`."""
    turn, dealt, up_suit = deal.turn, deal.hands[deal.seat], suit_of(deal.up)
    workspace.swap = ((dealt >> (8 * (up_suit ^ 2))) & 0xFF) < ((dealt >> (8 * (up_suit ^ 3))) & 0xFF)
    hand = 0
    for suit in range(4):
        hand |= ((dealt >> (8 * suit)) & 0xFF) << (8 * suit_place(suit, deal.up, workspace.swap))
    workspace.active = 0
    switch_on(workspace, row(_UP_CARD, (turn, deal.up & 7)))
    for suit in range(4):
        cards = ranked(hand, suit)
        voids = int(cards & 0xFF00 == 0) + int(cards & 0xFF0000 == 0) + int(cards >> 24 == 0)
        switch_on(workspace, row(_SUIT, (turn >= ROUND_TWO, suit, (hand >> (8 * suit)) & 0xFF)))
        switch_on(workspace, row(_AS_TRUMPS, (turn >= ROUND_TWO, suit, cards & TRUMPS)))
        switch_on(workspace, row(_STRENGTH, (turn, suit, count(cards & TRUMPS), count(cards & RANKED_ACES), voids)))
    while hand:
        switch_on(workspace, row(_CARD, (turn, lowest(hand))))
        hand &= hand - 1
    if workspace.needs[0]:
        ours, theirs = need_class(workspace.needs[turn & 1]), need_class(workspace.needs[1 - (turn & 1)])
        switch_on(workspace, row(_OUR_NEED, (turn, ours)))
        switch_on(workspace, row(_THEIR_NEED, (turn, theirs)))
        switch_on(workspace, row(_SCORE, (turn, ours, theirs)))
    switch_on_rules(workspace, _RULES, deal.house_rules, turn)
