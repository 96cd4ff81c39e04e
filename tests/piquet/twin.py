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
