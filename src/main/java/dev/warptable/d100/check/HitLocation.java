package dev.warptable.d100.check;

import dev.warptable.encounter.setup.NamedEnum;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Where a hit lands, in the order of a sheet's armour. */
public enum HitLocation implements NamedEnum {
    HEAD(10, Part.HEAD),
    RIGHT_ARM(20, Part.ARM),
    LEFT_ARM(30, Part.ARM),
    BODY(70, Part.BODY),
    RIGHT_LEG(85, Part.LEG),
    LEFT_LEG(100, Part.LEG);

    /** A location without its side. */
    public enum Part implements NamedEnum {
        HEAD,
        ARM,
        BODY,
        LEG
    }

    public static final List<HitLocation> ALL = List.of(values());

    private static final Map<Part, List<Part>> LATER_HITS = Map.of(
            Part.HEAD, List.of(Part.HEAD, Part.ARM, Part.BODY, Part.ARM, Part.BODY),
            Part.ARM, List.of(Part.ARM, Part.BODY, Part.HEAD, Part.BODY, Part.ARM),
            Part.BODY, List.of(Part.BODY, Part.ARM, Part.HEAD, Part.ARM, Part.BODY),
            Part.LEG, List.of(Part.LEG, Part.BODY, Part.ARM, Part.HEAD, Part.BODY));

    private final int upTo;
    private final Part part;

    HitLocation(int upTo, Part part) {
        this.upTo = upTo;
        this.part = part;
    }

    public Part part() {
        return part;
    }

    public int index() {
        return ALL.indexOf(this);
    }

    /** Returns where an attack hits: its roll, with the digits swapped. */
    public static HitLocation ofAttack(int roll) {
        return at(roll == TestScore.DIE ? roll : roll % 10 * 10 + roll / 10);
    }

    public static HitLocation at(int percent) {
        return ALL.stream()
                .filter(location -> percent <= location.upTo)
                .findFirst()
                .orElseThrow();
    }

    /** Where a hit of the same attack lands, counting this one as zero. */
    public HitLocation ofHit(int hit) {
        if (hit == 0) {
            return this;
        }
        List<Part> later = Objects.requireNonNull(LATER_HITS.get(part));
        boolean left = this == LEFT_ARM || this == LEFT_LEG;
        return switch (later.get(Math.min(hit, later.size()) - 1)) {
            case HEAD -> HEAD;
            case BODY -> BODY;
            case ARM -> left ? LEFT_ARM : RIGHT_ARM;
            case LEG -> left ? LEFT_LEG : RIGHT_LEG;
        };
    }
}
