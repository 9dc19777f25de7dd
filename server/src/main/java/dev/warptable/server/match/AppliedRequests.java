package dev.warptable.server.match;

import java.util.Arrays;

/** The ids of the commands that one seat has had applied. */
final class AppliedRequests {
    private long[] ids = {};
    private int count;
    private long highest = Long.MIN_VALUE;

    void add(long id) {
        if (count == ids.length) {
            ids = Arrays.copyOf(ids, Math.max(16, count * 2));
        }
        ids[count++] = id;
        highest = Math.max(highest, id);
    }

    boolean contains(long id) {
        // Most clients count upwards, so a new id needs no search.
        if (id > highest) {
            return false;
        }
        for (int i = count - 1; i >= 0; i--) {
            if (ids[i] == id) {
                return true;
            }
        }
        return false;
    }
}
