package dev.warptable.battle.army;

import java.util.Set;

/** Base diameters in millimetres for models that state none. Rosters never do. */
final class Bases {
    private Bases() {}

    static int usual(ModelType type, Set<SubType> subTypes, Profile profile) {
        int wounds = profile.get(Stat.W);
        return switch (type) {
            case INFANTRY -> infantry(subTypes, profile);
            case PARAGON -> 40;
            case CAVALRY, AUTOMATA -> 50;
            case WALKER -> 60;
            case VEHICLE -> wounds <= 5 ? 90 : wounds <= 9 ? 120 : 160;
        };
    }

    private static int infantry(Set<SubType> subTypes, Profile profile) {
        if (profile.get(Stat.T) <= 3) {
            return 25;
        }
        return subTypes.contains(SubType.HEAVY) && profile.get(Stat.W) > 1 ? 40 : 32;
    }
}
