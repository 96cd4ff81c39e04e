"""Where a dealer's hand under a jack stands among all of them."""

from cards.decks import EUCHRE
from cards.euchre.advice.sampling import Method
from cards.euchre.advice.wording import EXACT_DECIMALS
from cards.euchre.game.position import Position
from cards.euchre.studies.findings import Study, bin_numbers, rules_of, study_row, study_table
from cards.ui.kit import links
from cards.ui.kit.charts import chart, histogram
from cards.ui.kit.messages import section, small_print

_BIN_POINTS = 0.1


def place_in_study(position: Position, method: Method) -> None:
    study: Study = "blind-loners" if method == "blind" and position.rules.loners else method
    row = study_row(position, study)
    if row is None:
        return
    differences, own = study_table(study)["difference"], row["difference"]
    counts = bin_numbers(differences, _BIN_POINTS).value_counts().sort_index()
    gain = f"{own:+.2f} ± {row['stderr']:.2f}" if row["stderr"] else f"{own:+.{EXACT_DECIMALS}f}"
    address = links.href("euchre-explore", jack=EUCHRE.suit(position.up), loners=rules_of(study).loners or None)
    section("Among all dealer hands under a jack")
    small_print(
        f"Pickup minus pass is {gain.replace('-', '−')} for this hand, more than for "
        f"{(differences < own).mean():.0%} of the {len(differences):,}. "
        f"The study's rules: {rules_of(study)}, and no score. ",
        links.link("Open the study", address),
    )
    title = "Points gained by picking up" + (" (open hand)" if method == "open" else "")
    figure = histogram((counts.index + 0.5) * _BIN_POINTS, counts, title, "Hands", mark=own, width=_BIN_POINTS)
    chart("euchre-study", figure, "Pickup less pass over all dealer hands, with this one marked")
