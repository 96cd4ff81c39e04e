"""Card Lab's entry: which pages there are, and under which game."""

from cards.ui.navigation import navigate

navigate(
    {
        "Euchre": {
            "euchre": "Your hand",
            "euchre-practice": "Practice",
            "euchre-game": "Play",
            "euchre-review": "Review",
            "euchre-explore": "The study",
            "euchre-charts": "Charts",
        },
        "Bridge": {"bridge": "Your hand", "bridge-deals": "Deals and files", "bridge-explore": "Explore"},
        "Piquet": {"piquet": "Your hand", "piquet-explore": "Explore"},
    }
)
