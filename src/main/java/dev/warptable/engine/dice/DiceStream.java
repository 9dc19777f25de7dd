package dev.warptable.engine.dice;

/** Dice that give the same faces from the same position, so that a match need store only a counter. */
public interface DiceStream extends Dice {
    int position();

    void seek(int position);
}
