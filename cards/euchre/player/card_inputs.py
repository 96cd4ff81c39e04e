"""What the card network is shown: the situation as the acting seat sees it, and then one card that it could play.

Cards are told by their standing among those still out, not by their names, and the side suits share their inputs.
So what is learned of an ace serves for a king once the ace has gone, in any side suit. Seats are *places*, counted
from the player.
"""

from cards.bits import count, lowest, squeeze
from cards.euchre.game.deal import DISCARDING, DealState, Record, dealer_has_up_card
from cards.euchre.game.rules import DEALER, NOBODY, RANKED_DECK, ROUND_TWO, TRUMPS, beating, suit_cards, suit_of
from cards.euchre.player.layout import NEED_CLASSES, Layout, need_class, row, switch_on, switch_on_rules
from cards.euchre.player.view import cards_gone
from cards.jit import inlined, jitable

# The *manner* of a card is LED, DISCARDED, or a sum of the three before them.
_OFF_SUIT, _OVERTOOK, _BEHIND_PARTNER, _LED, _DISCARDED = 1, 2, 4, 8, 9

CARD_LAYOUT = Layout()
_block = CARD_LAYOUT.block
_CONTRACT = _block("contract", maker=4, turn=8, alone=2, up_rank=6)
_TRICKS = _block("tricks", makers=5, defenders=3, maker=4, alone=2, on_table=5)
_TRUMP_HOLDING = _block("trump_holding", pattern=256, maker=4)
_TRUMPS_OUT = _block("trumps_out", unseen=128, maker=4)
_SIDE_HOLDING = _block("side_holding", pattern=128, was_led=2)
_SIDE_VOIDS = _block("side_voids", voids=8, held=3, unseen=6, holds_best=2, was_led=2)
_TRICK = _block("trick", on_table=4, winner=4, trump_led=2, trump_winning=2, above=5, alone=2)
_UP_CARD = _block("up_card", dealer=4, above=7, own_above=3)
_OTHER_SEAT = _block("other_seat", place=3, maker=4, trumps_played=4, out_of_trumps=2, voids=3, took_up_card=2)
_PLAYED = _block("played", place=3, trump=2, manner=9, above=5, below=3, on_table=2)
_OPENING_LEAD = _block("opening_lead", leader=4, maker=4, suit=3, above=3)
_SCORE = _block("score", ours=NEED_CLASSES, theirs=NEED_CLASSES, we_called=2)
_SCORE_AT_CALL = _block("score_at_call", makers=NEED_CLASSES, defenders=NEED_CLASSES, turn=5, alone=2)
_RULES = CARD_LAYOUT.rule_blocks(turn=8)
# Those of the one card.
_IN_HOLDING = _block("card_in_holding", trump=2, pattern=256, below=7)
_STANDING = _block("card_standing", manner=10, trump=2, above=5, own_above=3, own_below=3, on_table=4)
_ROLE = _block("card_role", manner=10, trump=2, above=3, maker=4)
_RISKS = _block("card_risks", left=3, partner=3, right=3, trump=2, purpose=3, unseen=6)
_SUIT_STORY = _block("card_suit_story", suit=3, turned_down=2, led_by=5, partner_threw=2, they_threw=2, purpose=3)
_RANK = _block("card_rank", trump=2, rank=7, purpose=3)
INPUTS_OF_A_CARD = 6


@inlined
def _above(card: int, cards: int) -> int:
    return count(cards & suit_cards(suit_of(card)) & (-2 << card))


@inlined
def _below(card: int, cards: int) -> int:
    return count(cards & suit_cards(suit_of(card)) & ((1 << card) - 1))


@inlined
def _pattern(held: int, unseen: int) -> int:
    """A bit for each live card of one suit, set if it is ours, under a marker bit that gives their number."""
    return (1 << count(held | unseen)) | squeeze(held, held | unseen)


@jitable
def unseen_cards(deal: DealState) -> int:
    return RANKED_DECK & ~cards_gone(deal) & ~deal.hands[deal.seat]


@jitable
def _look_at_others(deal: DealState, unseen: int, workspace: Record) -> None:
    for place in range(1, 4):
        seat = (deal.seat + place) & 3
        if seat == deal.sitting_out:
            continue
        played, voids, took = deal.played[seat], deal.voids[seat], seat == DEALER and deal.turn < ROUND_TWO
        maker, trumps = (deal.turn - seat) & 3, count(played & TRUMPS)
        switch_on(workspace, row(_OTHER_SEAT, (place - 1, maker, trumps, voids & 1, count(voids >> 1), took)))
        if took and (unseen >> deal.ranked_up) & 1:
            own_above = _above(deal.ranked_up, deal.hands[deal.seat])
            switch_on(workspace, row(_UP_CARD, (place, _above(deal.ranked_up, unseen), own_above)))
        while played:
            card = lowest(played)
            played &= played - 1
            manner = _LED * ((deal.leads >> card) & 1) + _OFF_SUIT * ((deal.off_suit >> card) & 1)
            manner += _OVERTOOK * ((deal.overtook >> card) & 1) + _BEHIND_PARTNER * ((deal.behind_partner >> card) & 1)
            above, below, on_table = _above(card, unseen), _below(card, unseen), (deal.table >> card) & 1
            switch_on(workspace, row(_PLAYED, (place - 1, card < 8, manner, above, below, on_table)))
        if deal.leads and (deal.played[seat] >> deal.opening_lead) & 1:
            lead = deal.opening_lead
            switch_on(workspace, row(_OPENING_LEAD, (place, maker, suit_of(lead), _above(lead, unseen))))


@jitable
def look_at_situation(deal: DealState, unseen: int, workspace: Record) -> None:
    """Fill `workspace.inputs` with what is the same for every card."""
    me, hand = deal.seat, deal.hands[deal.seat]
    maker, alone = (deal.turn - me) & 3, deal.sitting_out != NOBODY
    on_table = 4 if deal.phase == DISCARDING else count(deal.table)
    workspace.active = 0
    switch_on(workspace, row(_CONTRACT, (maker, deal.turn, alone, deal.up & 7)))
    switch_on(workspace, row(_TRICKS, (deal.makers_tricks, deal.defenders_tricks, maker, alone, on_table)))
    switch_on(workspace, row(_TRUMP_HOLDING, (_pattern(hand & TRUMPS, unseen & TRUMPS), maker)))
    switch_on(workspace, row(_TRUMPS_OUT, (unseen & TRUMPS, maker)))
    for suit in range(1, 4):
        held, out, voids = hand & suit_cards(suit), unseen & suit_cards(suit), 0
        for place in range(1, 4):
            voids = 2 * voids + ((deal.voids[(me + place) & 3] >> suit) & 1)
        was_led = deal.table != 0 and suit_of(deal.led) == suit
        switch_on(workspace, row(_SIDE_HOLDING, (_pattern(held, out), was_led)))
        switch_on(workspace, row(_SIDE_VOIDS, (voids, count(held), count(out), held > out, was_led)))
    if deal.table:
        winner, above = (deal.winner - me) & 3, _above(deal.best, unseen)
        switch_on(workspace, row(_TRICK, (on_table, winner, deal.led < 8, deal.best < 8, above, alone)))
    _look_at_others(deal, unseen, workspace)
    if workspace.needs[0]:
        ours, theirs = need_class(workspace.needs[me & 1]), need_class(workspace.needs[1 - (me & 1)])
        switch_on(workspace, row(_SCORE, (ours, theirs, maker & 1 == 0)))
        makers, defenders = (theirs, ours) if maker & 1 else (ours, theirs)
        switch_on(workspace, row(_SCORE_AT_CALL, (makers, defenders, deal.turn, alone)))
    switch_on_rules(workspace, _RULES, deal.house_rules, deal.turn)


@inlined
def _risk(deal: DealState, place: int, suit: int) -> int:
    """0 if that seat may follow this suit, 1 if it cannot but may ruff, and 2 if it can do neither."""
    seat = (deal.seat + place) & 3
    return 2 if seat == deal.sitting_out else ((deal.voids[seat] >> suit) & 1) * (1 + (deal.voids[seat] & 1))


@jitable
def look_at_card(deal: DealState, unseen: int, card: int, workspace: Record) -> None:
    """Fill `workspace.card_inputs`."""
    me, suit, is_trump = deal.seat, suit_of(card), card < 8
    held, out = deal.hands[me] & suit_cards(suit), unseen & suit_cards(suit)
    if deal.phase == DISCARDING:
        manner, purpose = _DISCARDED, 2
    elif not deal.table:
        manner, purpose = _LED, 0
    else:
        manner = _OFF_SUIT * (suit != suit_of(deal.led)) + _OVERTOOK * ((beating(deal.best) >> card) & 1)
        manner += _BEHIND_PARTNER * (deal.winner == me ^ 2)
        purpose = 1 + (manner & _OFF_SUIT)
    led_by = 4
    for place in range(4):
        led_by = place if deal.played[(me + place) & 3] & deal.leads & suit_cards(suit) else led_by
    thrown = deal.off_suit & suit_cards(suit)
    partner_threw = thrown & deal.played[me ^ 2] != 0
    they_threw = thrown & (deal.played[me ^ 1] | deal.played[me ^ 3]) != 0
    turned_down = suit == suit_of(deal.up) ^ deal.trump and not dealer_has_up_card(deal)
    above, inputs = _above(card, out), workspace.card_inputs
    inputs[0] = row(_IN_HOLDING, (is_trump, _pattern(held, out), _below(card, held | out)))
    inputs[1] = row(_STANDING, (manner, is_trump, above, _above(card, held), _below(card, held), count(deal.table)))
    inputs[2] = row(_ROLE, (manner, is_trump, above, (deal.turn - me) & 3))
    left, partner, right = _risk(deal, 1, suit), _risk(deal, 2, suit), _risk(deal, 3, suit)
    inputs[3] = row(_RISKS, (left, partner, right, is_trump, purpose, count(out)))
    inputs[4] = row(_SUIT_STORY, (suit, turned_down, led_by, partner_threw, they_threw, purpose))
    inputs[5] = row(_RANK, (is_trump, card & 7, purpose))
