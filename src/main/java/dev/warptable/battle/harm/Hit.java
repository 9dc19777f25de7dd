package dev.warptable.battle.harm;

import java.util.Collections;
import java.util.List;

/** A hit, with what its natural die earned it. */
public record Hit(boolean critical, boolean rending, boolean precise) {
    public static final Hit PLAIN = new Hit(false, false, false);

    /** The face from which a hit shocks a vehicle or Walker. */
    public static final int SHOCKS_ON = 5;

    public static List<Hit> plain(int count) {
        return Collections.nCopies(count, PLAIN);
    }
}
