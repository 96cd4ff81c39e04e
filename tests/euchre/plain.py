"""Euchre written again as plainly as possible, on cards like "Td", sharing nothing with the product."""

RANKS = "9TJQKA"
SUITS = {"c": "clubs", "s": "spades", "h": "hearts", "d": "diamonds"}
SAME_COLOUR = {"c": "s", "s": "c", "h": "d", "d": "h"}
DECK = [rank + suit for suit in SUITS for rank in RANKS]


def suit_of(card, trump):
    return trump if card == "J" + SAME_COLOUR[trump] else card[1]


def strength(card, led, trump):
    if card[0] == "J" and suit_of(card, trump) == trump:
        return 31 if card[1] == trump else 30
    return (20 if card[1] == trump else 10 if card[1] == led else 0) + RANKS.index(card[0])


def playable(hand, trick, trump):
    following = [card for card in hand if trick and suit_of(card, trump) == suit_of(trick[0][1], trump)]
    return following or list(hand)


class Game:
    """One deal, moved on by named actions."""

    def __init__(
        self,
        hands,
        up,
        stick=True,
        loners=True,
        partner_alone=False,
        must_hold=False,
        loner_lead=False,
        lone_euchre=2,
        game_to=10,
        total_points=False,
    ):
        self.dealt, self.hands, self.up = hands, tuple(map(frozenset, hands)), up
        self.stick, self.loners, self.partner_alone, self.must_hold = stick, loners, partner_alone, must_hold
        self.loner_lead, self.lone_euchre = loner_lead, lone_euchre
        self.passes = self.seat = self.won = self.lost = 0
        self.trump = self.out = None
        self.trick = ()

    @property
    def over(self):
        return self.passes == 8 or self.won + self.lost == 5

    def points(self, seat):
        if self.passes == 8:
            return 0
        euchred = -2 if self.out is None else -self.lone_euchre
        made = euchred if self.won < 3 else 1 if self.won < 5 else 2 if self.out is None else 4
        return made if seat % 2 == self.passes % 2 else -made

    def first_leader(self):
        if self.out is not None and self.loner_lead:
            return (self.passes + 1) % 4
        return 1 if self.out == 0 else 0

    def actions(self):
        if self.trump:
            return sorted(playable(self.hands[self.seat], self.trick, self.trump))
        suits = [self.up[1]] if self.passes < 4 else [suit for suit in SUITS if suit != self.up[1]]
        suits = [suit for suit in suits if not self.must_hold or any(card[1] == suit for card in self.dealt[self.seat])]
        calls = ["pickup" if self.passes < 4 else SUITS[suit] for suit in suits]
        alone = [f"{call} alone" for call in calls if self.loners]
        calls = alone if self.partner_alone and self.passes == 1 else calls + alone
        return calls if calls and self.stick and self.passes == 7 else ["pass", *calls]

    def after(self, action):
        game = Game.__new__(Game)
        game.__dict__.update(self.__dict__)
        hands = list(self.hands)
        if action == "pass":
            game.passes += 1
            game.seat = game.passes % 4
        elif not self.trump:
            game.trump = self.up[1] if self.passes < 4 else action[0]
            game.out = (self.seat + 2) % 4 if action.endswith("alone") else None
            game.seat = game.first_leader()
            if self.passes < 4 and game.out != 3:
                hands[3], game.seat = hands[3] | {self.up}, 3
        elif len(hands[self.seat]) == 6:
            hands[3] -= {action}
            game.seat = game.first_leader()
        else:
            hands[self.seat] -= {action}
            game.trick += ((self.seat, action),)
            game.seat = (self.seat + (2 if (self.seat + 1) % 4 == self.out else 1)) % 4
            if game.seat == game.trick[0][0]:
                led = suit_of(game.trick[0][1], self.trump)
                game.seat = max(game.trick, key=lambda play: strength(play[1], led, self.trump))[0]
                game.won += game.seat % 2 == self.passes % 2
                game.lost += game.seat % 2 != self.passes % 2
                game.trick = ()
        game.hands = tuple(hands)
        return game


def minimax(game, seat):
    """The value of each action for `seat`'s team, by textbook alpha-beta."""

    def value(state, alpha, beta):
        if state.over or state.lost >= 3 or (state.won >= 3 and state.lost):
            return state.points(seat)
        ours = state.seat % 2 == seat % 2
        for action in state.actions():
            found = value(state.after(action), alpha, beta)
            alpha, beta = (max(alpha, found), beta) if ours else (alpha, min(beta, found))
            if alpha >= beta:
                break
        return alpha if ours else beta

    return {action: value(game.after(action), -4, 4) for action in game.actions()}


def random_game(rng, **rules):
    deck = rng.sample(DECK, len(DECK))
    return Game([deck[5 * seat : 5 * seat + 5] for seat in range(4)], deck[20], **rules)
