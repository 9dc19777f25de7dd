package dev.warptable.engine.dice;

/** Dice that give the same faces from the same position, so that a match need store only a counter. */
public interface DiceStream extends Dice {
    int position();

    void seek(int position);

    /**
     * Returns the position of the hidden rolls. They are counted apart, so that the open counter does not betray them.
     */
    default int hiddenPosition() {
        return 0;
    }

    default void seekHidden(int position) {}
}
