package dev.warptable.battle.geometry;

/** A quarter of a hull, bounded by its diagonals. */
public enum Facing {
    FRONT(0),
    RIGHT(90),
    REAR(180),
    LEFT(270);

    private final int degrees;

    Facing(int degrees) {
        this.degrees = degrees;
    }

    int degrees() {
        return degrees;
    }
}
