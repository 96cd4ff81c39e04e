"""How each game is played, in a few steps."""

from cards.ui.kit.controls import fold
from cards.ui.kit.markup import Html, tag

_STEPS = {
    "Euchre": {
        "The game": "Four play, in two teams, with partners facing. There are 24 cards, from nine to ace. Each player "
        "gets five, and the top one of the four left over is turned up. The first team to 10 points wins.",
        "Round one": "From the dealer's left, each player passes or orders the card up. Its suit is then trumps, and "
        "the dealer takes it and discards any card.",
        "Round two": "If all pass, the card is turned down, and each in turn may name another suit. With “stick the "
        "dealer”, the dealer must name one. Without it, four more passes end the deal with no score.",
        "Trumps": "The highest is the jack of trumps, the right bower. Next is the other jack of that colour, the left "
        "bower, which is a trump for the whole deal. Then come A, K, Q, 10 and 9. In the other suits the ace is high.",
        "The play": "The player on the dealer's left leads. Follow suit if you can, and otherwise play any card. The "
        "highest trump takes the trick, or else the highest card of the suit led. Its player leads next.",
        "Going alone": "Whoever makes trumps may go alone, and their partner then sits out the deal.",
        "The score": "The team that made trumps scores 1 for three or four tricks, and 2 for all five, or 4 if alone. "
        "With fewer than three it is euchred, and the other team scores 2. The deal then passes to the left.",
    },
    "Bridge": {
        "The game": "Four play, North and South against East and West. Each gets 13 of the 52 cards. Aces are high.",
        "The bidding": "From the dealer, each in turn passes or bids higher. A bid names trumps, or no trumps (NT), "
        "and a number of tricks above six: 4♠ is ten tricks with spades as trumps. At one level the order upward is "
        "♣, ♦, ♥, ♠, NT. The other side may double a bid, to raise the stakes. After three passes the last bid is the "
        "contract.",
        "Declarer and dummy": "Of the side with the contract, whoever first bid its suit is declarer. The player on "
        "declarer's left leads. Declarer's partner then lays their cards face up, and declarer plays both hands.",
        "The play": "Follow suit if you can, and otherwise play any card. The highest trump takes the trick, or else "
        "the highest card of the suit led. Its hand leads next.",
        "The score": "A contract that makes scores for its tricks, with a bonus for a game (3NT, 4♥, 4♠, 5♣ or 5♦) and "
        "more for a slam. Each trick short scores for the defenders. Both count for more when declarer is vulnerable.",
    },
    "Piquet": {
        "The game": "Two play, with 32 cards from seven to ace, and no trumps. Each gets 12, and the other eight lie "
        "face down as the talon. The dealer is called younger, and the other player elder.",
        "The exchange": "Elder lays away one to five cards, and takes as many from the talon. Younger then exchanges "
        "at least one, and at most all that are left. A hand dealt with no king, queen or jack scores 10.",
        "The declarations": "The hands are compared three times, and each time only the better scores. The longest "
        "suit scores 1 a card. Runs of three or four in a suit score 3 or 4, and longer ones 15 to 18. Three alike, "
        "tens or higher, score 3, and four alike 14.",
        "The play": "Elder leads. Follow suit if you can: the higher card of the suit led takes the trick, and leads "
        "next. Each lead scores 1, as do winning the other's lead and the last trick. Seven tricks or more score 10, "
        "and all twelve 40 instead.",
        "The bonuses": "Reaching 30 before the other has scored is worth 60 more if done by declarations alone, and "
        "30 more if it takes the play too. A match, or partie, is six deals.",
    },
}


def how_to_play(game: str) -> Html:
    steps = (tag("p", tag("b", f"{title}. "), words) for title, words in _STEPS[game].items())
    return fold(f"How to play {game.lower()}", *steps)
