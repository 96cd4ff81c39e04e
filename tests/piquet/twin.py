"""The declarations as a rule book gives them. A hand is a set of (suit, rank), with rank 0 the seven."""

PIPS = (7, 8, 9, 10, 10, 10, 10, 11)
JACK, QUEEN, KING, TEN = 4, 5, 6, 3


def plain(hand):
    return {divmod(card, 8) for card in range(32) if hand >> card & 1}


def holds(hand):
    """Carte blanche's score, then (strength, score) for point, sequence and set."""
    suits = [[rank for rank in range(8) if (suit, rank) in hand] for suit in range(4)]
    point = max((len(ranks), sum(PIPS[rank] for rank in ranks)) for ranks in suits)
    runs = []
    for ranks in suits:
        length = 0
        for rank in ranks:
            length += 1
            if rank + 1 not in ranks:
                runs += [(length, rank)] * (length >= 3)
                length = 0
    sets = [(count, rank) for rank in range(TEN, 8) if (count := sum(rank in ranks for ranks in suits)) >= 3]
    return (
        0 if any(rank in (JACK, QUEEN, KING) for _, rank in hand) else 10,
        (point, point[0]),
        (max(runs, default=()), sum(length + 10 * (length >= 5) for length, _ in runs)),
        (max(sets, default=()), sum(14 if count == 4 else 3 for count, _ in sets)),
    )


def contest(first, second):
    """From two `holds`: each player's points, and who has repique."""
    points, repique = [first[0], second[0]], None
    for (strength, score), (other_strength, other_score) in zip(first[1:], second[1:], strict=True):
        if strength != other_strength:
            winner = int(other_strength > strength)
            points[winner] += (score, other_score)[winner]
            if repique is None and points[winner] >= 30 and points[1 - winner] == 0:
                repique = winner
    if repique is not None:
        points[repique] += 60
    return points, repique


def declarations(dealt, held):
    """What is scored before the play, in order, as (player, points). Elder is player 0."""
    events = [(player, 10) for player in (0, 1) if holds(dealt[player])[0]]
    for (strength, score), (other_strength, other_score) in zip(holds(held[0])[1:], holds(held[1])[1:], strict=True):
        if strength != other_strength:
            events.append((0, score) if strength > other_strength else (1, other_score))
    return events


def whole_deal(declared, winners):
    """Both scores, counted aloud as at the table, from `declarations` and the winner of each trick."""
    played, leader = [], 0
    for winner in winners:
        played += [(leader, 1)] + [(winner, 1)] * (winner != leader)
        leader = winner
    played.append((leader, 1))
    points = [0, 0]
    for place, (player, score) in enumerate(declared + played):
        if points[player] < 30 <= points[player] + score and points[1 - player] == 0:
            points[player] += 60 if place < len(declared) else 30
        points[player] += score
    for player in (0, 1):
        tricks = winners.count(player)
        points[player] += 40 if tricks == len(winners) else 10 if 2 * tricks > len(winners) else 0
    return points


def minimax(hands, worth, winners=()):
    """The value to elder of the best play, trying every card. `worth` values the list of the tricks' winners."""
    if not hands[0]:
        return worth(list(winners))
    leader = winners[-1] if winners else 0

    def after(lead, reply):
        winner = 1 - leader if reply[0] == lead[0] and reply > lead else leader
        return minimax([hand - {lead, reply} for hand in hands], worth, (*winners, winner))

    def replies(lead):
        return [card for card in hands[1 - leader] if card[0] == lead[0]] or hands[1 - leader]

    leading, following = (min, max) if leader else (max, min)
    return leading(following(after(lead, reply) for reply in replies(lead)) for lead in hands[leader])
