"""Card Lab's entry: which pages there are, under which game, and in which group of its menu."""

from cards.ui.navigation import navigate

navigate(
    {
        "Euchre": {
            "euchre": "Your hand",
            "Learn": {
                "euchre-learn": "Card and maxims",
                "euchre-practice": "Practice",
                "euchre-charts": "Charts",
                "euchre-explore": "The study",
            },
            "Play": {"euchre-game": "Play a game", "euchre-score": "Score pad"},
            "euchre-review": "Review",
        },
        "Bridge": {"bridge": "Your hand", "bridge-deals": "Deals and files", "bridge-explore": "Explore"},
        "Piquet": {"piquet": "Your hand", "piquet-explore": "Explore"},
    }
)
