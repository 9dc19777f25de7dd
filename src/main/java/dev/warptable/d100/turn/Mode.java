package dev.warptable.d100.turn;

import dev.warptable.d100.check.Volley;
import dev.warptable.d100.pack.Cost;
import dev.warptable.d100.pack.Subtype;
import dev.warptable.encounter.setup.Worded;
import dev.warptable.proto.d100.Weapon;
import java.util.Set;

/** The ways to attack with a weapon. */
enum Mode implements Worded {
    STANDARD_ATTACK(Cost.HALF, 10, Volley.SINGLE),
    SEMI_AUTO_BURST(Cost.HALF, 0, Volley.BURST),
    FULL_AUTO_BURST(Cost.HALF, -10, Volley.STREAM),
    SWIFT_ATTACK(Cost.HALF, 0, Volley.BURST),
    LIGHTNING_ATTACK(Cost.HALF, -10, Volley.STREAM),
    ALL_OUT_ATTACK(Cost.FULL, 30, Volley.SINGLE),
    CALLED_SHOT(Cost.FULL, -20, Volley.SINGLE),
    CHARGE(Cost.FULL, 20, Volley.SINGLE);

    final Cost cost;
    final int modifier;
    final Volley volley;
    private final String title = Worded.super.title().replace(" Auto", "-auto");
    final String verb = words().replace(' ', '-');

    Mode(Cost cost, int modifier, Volley volley) {
        this.cost = cost;
        this.modifier = modifier;
        this.volley = volley;
    }

    @Override
    public String title() {
        return title;
    }

    Set<Subtype> subtypes() {
        return this == CALLED_SHOT ? Set.of(Subtype.ATTACK, Subtype.CONCENTRATION) : Set.of(Subtype.ATTACK);
    }

    /** Zero when the weapon cannot be used this way. */
    int mostHits(Weapon weapon) {
        return switch (this) {
            case STANDARD_ATTACK, CALLED_SHOT -> 1;
            case SEMI_AUTO_BURST -> weapon.getSemiAuto();
            case FULL_AUTO_BURST -> weapon.getFullAuto();
            case SWIFT_ATTACK, LIGHTNING_ATTACK, ALL_OUT_ATTACK, CHARGE ->
                weapon.getRange() == 0 ? Integer.MAX_VALUE : 0;
        };
    }

    int jamsFrom() {
        return volley == Volley.SINGLE ? 96 : 94;
    }
}
