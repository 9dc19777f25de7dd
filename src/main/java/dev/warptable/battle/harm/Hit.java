package dev.warptable.battle.harm;

import java.util.Collections;
import java.util.List;

/**
 * One hit.
 *
 * @param face its natural die, or 0 if it needed no roll
 */
public record Hit(int face, boolean critical) {
    public static final Hit PLAIN = new Hit(0, false);

    public static List<Hit> plain(int count) {
        return Collections.nCopies(count, PLAIN);
    }
}
