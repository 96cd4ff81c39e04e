"""The words and phrases of a typed position, each with its kind in the grammar and its value."""

from typing import Any

from cards.decks import SUIT_NAMES
from cards.euchre.game.rules import DEALER, DEALERS_PARTNER
from cards.notation.tokens import NUMBER_WORDS, Vocabulary

# The pairs (the asker's seat, this player's seat) that some words allow. Two names of one player share a pair.
Who = frozenset[tuple[int, int]]


def seated(*seats: int) -> Who:
    return frozenset((asker, seat) for asker in range(4) for seat in seats)


def _from_me(*places: int) -> Who:
    return frozenset((asker, (asker + place) % 4) for asker in range(4) for place in places)


ME, PARTNER, US, THEM = _from_me(0), _from_me(2), _from_me(0, 2), _from_me(1, 3)

_ORDINALS = ("first", "second", "third", "fourth"), ("1 st", "2 nd", "3 rd", "4 th")
_SEAT, _DEALERS = "seat|chair|position|pos|spot", "dealer's|dealers"
_PASS, _TURN = "pass|passes|passed|passing", "turn|turns|turned|flip|flips|flipped"
_ORDER, _PICK = "order|orders|ordered|ordering", "pick|picks|picked|picking"
_STICK = "stick|screw|stuck -? the -? dealer"

_PHRASES: dict[str, tuple[str, Any]] = {
    # Players
    "i|i'm|im|i've|i'd|me|my|mine|myself|you|you're|your": ("me", ME),
    "my|your? partner|partner's|partners|pard|p'ner": ("who", PARTNER),
    "lho|lho's": ("who", _from_me(1)),
    "rho|rho's": ("who", _from_me(3)),
    "across|opposite from? me|you": ("place", PARTNER),
    "on|to my|your left": ("place", _from_me(1)),
    "on|to my|your right": ("place", _from_me(3)),
    **{
        phrase: ("who", _from_me(place))
        for side, place in (("left", 1), ("right", 3))
        for phrase in (
            f"player|opponent|opp on|to my|your {side}",
            f"my? {side} -? hand? opponent|opp",
        )
    },
    "we|we're|we've|our|ours team|side?": ("team", US),
    "my|your team|side": ("team", US),
    "they|they're|they've|their|theirs team|side?": ("team", THEM),
    "my|our? opponent|opponents|opponent's|opp|opps": ("team", THEM),
    "other team|side": ("team", THEM),
    "for|to? us": ("side", US),
    "for|to? them": ("side", THEM),
    "in our|my favor|favour": ("side", US),
    "in their favor|favour": ("side", THEM),
    "north|east|south|west": ("compass", None),
    # Seats
    **{f"{words[seat]} {_SEAT}": ("seat", seated(seat)) for words in _ORDINALS for seat in range(4)},
    **{words[seat]: ("ordinal", seated(seat)) for words in _ORDINALS for seat in range(4)},
    **{f"s|{_SEAT} #|:|-? {n}|{NUMBER_WORDS[n]}": ("seat", seated(n - 1)) for n in range(1, 5)},
    **{f"{words[seat]} to act|bid|speak|call|go": ("seat", seated(seat)) for words in _ORDINALS for seat in range(4)},
    f"s|{_SEAT} 0|5": ("fault", "is no seat. The seat must be 1 to 4, the dealer being 4."),
    f"dealer|{_DEALERS}|dlr {_SEAT}?": ("seat", seated(DEALER)),
    f"last {_SEAT}": ("seat", seated(DEALER)),
    "last to act|bid|speak": ("seat", seated(DEALER)),
    "eldest|elder hand?": ("seat", seated(0)),
    "nobody has spoken": ("seat", seated(0)),
    "speak|bid|act first": ("seat", seated(0)),
    "across|opposite from? the? dealer": ("seat", seated(DEALERS_PARTNER)),
    f"{_DEALERS} partner": ("seat", seated(DEALERS_PARTNER)),
    "partner of the? dealer": ("seat", seated(DEALERS_PARTNER)),
    **{
        phrase: ("seat", seated(seat))
        for side, seat in (("left", 0), ("right", 2))
        for phrase in (f"to? the? {side} of the? dealer", f"to? the? {_DEALERS} {side}")
    },
    "deals|dealt|dealing": ("dealt", None),
    "deal": ("deal", None),
    # Cards
    "my|your? hand|cards": ("has", None),
    "have|has|had|having|hold|holds|holding|held|got": ("has", None),
    "was|were|am|are|get|got|i'm|you're dealt": ("has", None),
    f"{_DEALERS}? up|turn|turned|top|kitty|flip|flipped -? card": ("up", None),
    f"{_DEALERS}? upcard|turncard|turnup|kitty|uc|showing|flip": ("up", None),
    "face? -? up": ("up", None),
    "on top": ("up", None),
    "on? top of the kitty": ("up", None),
    "my|your up|upcard -? card?": ("fault", "does not say who dealt. Write “my deal” or “Th up”."),
    "turn|turns|turned|flips|flipped|shows -? up|over?": ("turns", None),
    f"{_TURN} it? -? down": ("down", None),
    "down|turndown": ("down", None),
    "discard|discards|discarded|discarding": ("discard", None),
    **{f"trick {n}|{NUMBER_WORDS[n]}": ("trick", n) for n in range(1, 6)},
    **{f"{words[n]} trick": ("trick", n + 1) for words in _ORDINALS for n in range(4)},
    "opening? lead|leads|leading": ("lead", None),
    "led": ("led", None),
    "play|plays|played|playing|follows|followed": ("play", None),
    "trump|trumps suit?": ("trump", None),
    "next suit?": ("suit", "n"),
    "right|rb bower?": ("cards", "R"),
    "left|lb bower?": ("cards", "L"),
    "both bowers": ("cards", "R L"),
    **{f"small|low|little {name[:-1]}": ("cards", f"*{suit}") for suit, name in SUIT_NAMES.items()},
    "small side card": ("cards", "**"),
    # Bids
    _PASS: ("pass", 1),
    "one pass": ("pass", 1),
    **{
        phrase: ("pass", n)
        for n in range(2, 9)
        for phrase in (
            f"first? {n}|{NUMBER_WORDS[n]} players|people|others? have? passes|passed",
            f"first? {NUMBER_WORDS[n]} players|people|others? pass",
            f"all {n}|{NUMBER_WORDS[n]} have? {_PASS}",
            f"{n} x|× pass",
            f"pass x|× {n}",
        )
    },
    f"all|everyone|everybody has|have? {_PASS}": ("all", None),
    f"{_PASS} all? around|round": ("all", None),
    f"all|everyone|everybody else|others has|have? {_PASS}": ("others", None),
    f"{_ORDER} it|him|her|them|partner|dealer? -? up?": ("order", (None, None)),
    f"{_ORDER} up? the dealer up?": ("order", (None, None)),
    "orderup|orderitup": ("order", (None, None)),
    "take|takes|took it? up?": ("order", (None, None)),
    f"{_ORDER} me|you up": ("order", (None, ME)),
    f"{_ORDER} my|your partner up": ("order", (None, PARTNER)),
    f"{_PICK} it|this? -? up?": ("order", (DEALER, None)),
    "pickup|pickitup": ("order", (DEALER, None)),
    "assist|assists|assisted|assisting": ("order", (DEALERS_PARTNER, None)),
    "call|calls|called|calling|name|names|named|make|makes|made it? trump|trumps?": ("call", None),
    "go|goes|going|went? it? alone|loner|solo": ("alone", None),
    **{
        phrase: ("round", n)
        for n in (1, 2)
        for phrase in (
            f"r|rd|rnd|round #|:|-? {n}|{NUMBER_WORDS[n]}",
            *(f"{words[n - 1]} round|rd|rnd" for words in _ORDINALS),
            f"{_ORDINALS[0][n - 1]} time|go around|round",
        )
    },
    # The score and the rules
    "score|scores": ("score", None),
    "us|we -|/|vs|v? them|they": ("score", None),
    "tied|tie|even up?": ("tied", None),
    "ahead|winning": ("ahead", None),
    "behind|losing|trailing|trail": ("behind", None),
    "points|point|pts": ("points", None),
    **{f"game|games|play|playing|first to {n}": ("rule", ("game_to", n)) for n in range(5, 16)},
    _STICK: ("rule", ("stick", True)),
    "stick|std": ("rule", ("stick", True)),
    "no|without loners": ("rule", ("loners", False)),
    "no going alone": ("rule", ("loners", False)),
    "loners": ("rule", ("loners", True)),
    "canadian loner|loners": ("rule", ("partner_alone", True)),
    "total points": ("rule", ("total_points", True)),
    "off|disabled": ("off", None),
    # The small words
    "is|are|am|was|were|be|being|it's|its": ("is", None),
    "should|would|could|can|shall|do|whether|what|what's|which|how|worth": ("ask", None),
    "or": ("or", None),
    "to": ("to", None),
    "by": ("by", None),
    "and|&|then": ("and", None),
    "no|not|never|without|don't|dont|didn't|didnt|doesn't|isn't|isnt|wasn't|aren't|hasn't|haven't": ("not", None),
    "the|an|in|on|of|with|it|this|that|now|so|if|from|for|after|sit|sits|sitting|seated": ("glue", None),
    "position|bids|bidding|allowed|rules|game|card": ("glue", None),
    "my|your turn|bid": ("glue", None),
    "up|back|comes to me|you": ("glue", None),
    # Words that sound like part of a position, and are not
    "not sure|certain": ("unknown", None),
    "no idea|clue": ("unknown", None),
    "don't|dont know": ("unknown", None),
    "tough|close|hard|good|bad|best|right|correct|easy call|play|move|one": ("unknown", None),
    "first|last|next time|post|night|week": ("unknown", None),
    "this one": ("unknown", None),
    **{f"hand|deal|board|game #? {n} :|)": ("unknown", None) for n in range(1, 37)},
    "thanks": ("unknown", None),
    # Words that could change the meaning, and have no reading
    "nobody|noone|neither|nor|except|unless|instead|can't|cannot|won't|shouldn't|wouldn't|all|both|other": (
        "guard",
        None,
    ),
    "he|she|him|her|someone|somebody|everyone|everybody|maker|makers|caller|defender|defending|last|stuck": (
        "guard",
        None,
    ),
    "seat|seats|chair|round|trick|tricks|bid|across|opposite|before|twice|again|fifth": ("guard", None),
    "side|offsuit|suit|suited|red|black|green|cross|reverse|bower|bowers|doubleton|singleton|aces|jacks": (
        "guard",
        None,
    ),
    "small|low|little|high|kings|queens|tens|nines|joker|benny|farmer|farmer's|donate|donates|donated": ("guard", None),
}
PHRASES = Vocabulary(_PHRASES)
SIGNS = {"|": "bar", "/": "bar", ":": ":", "=": ":", "-": "-", "?": "?", "\ufffd": "guard"}
SIGNS |= dict.fromkeys(",;.!\n()[]", ",") | dict.fromkeys("\"'`•·◦▪‣{}‹›「」+>#_", "glue")
