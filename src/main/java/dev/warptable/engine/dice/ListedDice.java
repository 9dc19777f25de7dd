package dev.warptable.engine.dice;

import java.util.List;

/** Faces that were rolled elsewhere, such as on a real table, used in order. */
public final class ListedDice implements DiceStream {
    private final List<Integer> faces;
    private int position;

    public ListedDice(List<Integer> faces) {
        this.faces = List.copyOf(faces);
    }

    /** Throws IllegalArgumentException when the faces run out, or the next does not fit the die. */
    @Override
    public int roll(int sides) {
        if (position == faces.size()) {
            throw new IllegalArgumentException(
                    "too few dice: a D" + sides + " is needed after the " + position + " given");
        }
        int face = faces.get(position++);
        if (face < 1 || face > sides) {
            throw new IllegalArgumentException("die " + position + " is a D" + sides + " and cannot show " + face);
        }
        return face;
    }

    @Override
    public int position() {
        return position;
    }

    @Override
    public void seek(int position) {
        this.position = position;
    }
}
