package dev.warptable.battle.rules.entry;

/** How a model stands in a challenge. None holds for a model that is not in one. */
public enum DuelState {
    DUELLING("is in a challenge"),
    CHALLENGER("issued the challenge"),
    FIRST_ROUND("is in the first round of a challenge"),
    FIRST_TO_CHOOSE("chooses its Gambit first"),
    ADVANTAGE("has the Advantage in a challenge"),
    OPENED_WITH_A_WOUND("has wounded with an opening attack, before any save"),
    HIT("hit in its latest strikes"),
    DREW_BLOOD("dealt an unsaved wound in its latest strikes"),
    CHEATED_DEATH("passed a survival roll in its opponent's latest strikes"),
    SLAIN("was slain in a challenge"),
    WINNER("has won the challenge");

    private final String phrase;

    DuelState(String phrase) {
        this.phrase = phrase;
    }

    /** The words that follow "the model". */
    public String phrase() {
        return phrase;
    }
}
