"""The Chinese texts, sampled by Huang et al.'s criteria, beside the main figures of their Tables 4 to 9."""

from shared_corpora import run_sections, scratch

from dclex_gui.languages import connective_of
from dclex_gui.lexicon.connectives import Position
from dclex_gui.lexicon.distributions import THIN, shares
from dclex_gui.lexicon.runs import Settings
from dclex_gui.progress import quiet
from dclex_gui.workflows.estimate import estimate
from dclex_gui.workflows.importing import import_files

# Each construction's largest sense and its percentage in Huang et al. (2014). "x," is [x, ] and ",x" is [ , x].
PAPER = {
    4: "簡言之, E93 雖然,不過 P93 換言之, E92 雖然,可是 P92 由於,因此 C91 說到底, E90 ,說到底 E90 簡而言之, E89 "
    "或是,或是 E89 除非,不然 P89",
    5: "緊接著, T49 ,即使 P46 現在, E45 ,雖然 E49 以便, C50 目前,未來 T47 只有,才 C43 未來, T48 ,而 E47 ,終於 E48",
    6: "雖然,不過 P93 雖然,可是 P92 雖然,然而 P91 雖然,但是 P88 雖然,但 P88 雖然,還 P85 雖然,仍 P81 雖然,而 P79 "
    "雖然,仍然 P77 雖然,還是 P75 雖然,卻 P75 雖然, P76 ,雖然 E49",
    7: "由於,所以 C85 因,所以 C83 因為,所以 C78 既然,所以 C67 ,所以 C51 所以, C51",
    8: "不只,而 E89 不僅,而 E83 不但,而 E81 既然,而 E69 固然,而 P81 雖然,而 P79 儘管,而 P79 由於,而 C79 因,而 C71 "
    "因為,而 C49 ,而 E47 而, E69",
    9: "因而, C64 ,因而 E63 只要, C66 ,只要 E88 假如, C57 ,假如 E86 不過, E60 ,不過 P81 但是, E63 ,但是 P76 即使, P76 "
    ",即使 P46 現在, E45 ,現在 E85 且, E81 ,且 E89 以及, E83 ,以及 E89 只不過, P69 ,只不過 P85",
}
LETTERS = {"T": "Temporal", "C": "Contingency", "P": "Comparison", "E": "Expansion"}


def compare(data):
    with scratch() as project:
        import_files(project, [*sorted((data / "zh" / "text").iterdir()), data / "zh" / "ted16"], quiet)
        run = estimate(project, Settings("encoder", paper_criteria=True))
    print(sum(e.found for profile in run.profiles.values() for e in profile.positions.values()), "instances")
    for table, cells in PAPER.items():
        agreed, words = [], cells.split()
        for name, theirs in zip(words[::2], words[1::2], strict=True):
            one, two = name.split(",")
            connective = connective_of(f"{one}…{two}", "zh")
            # The paper's [x, ] is our first position or our opening one, whichever the connective takes.
            positions = (
                [Position.PAIR] if one and two else [Position.SECOND] if two else [Position.FIRST, Position.OPENING]
            )
            found = [evidence for position in positions if (evidence := run.evidence(connective, position))]
            evidence = max(found, key=lambda evidence: evidence.found, default=None)
            if evidence and not evidence.thin:
                ours = dict(zip(LETTERS.values(), shares(evidence.distribution, list(LETTERS.values())), strict=True))
                agreed.append(max(ours, key=ours.get) == LETTERS[theirs[0]])
                figures = " ".join(f"{sense[:4]} {share:.0%}" for sense, share in ours.items())
                print(f"  [{name}] paper {LETTERS[theirs[0]]} {theirs[1:]}%; ours {figures}; n={evidence.found}")
        print(f"Table {table}: {len(agreed)} of {len(words) // 2} rows have {THIN} instances; {sum(agreed)} agree")


if __name__ == "__main__":
    run_sections(__doc__, {"tables": compare})
