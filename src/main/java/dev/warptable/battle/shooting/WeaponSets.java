package dev.warptable.battle.shooting;

import dev.warptable.battle.army.RangedProfile;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.RangedMode;
import dev.warptable.battle.rules.HooksInPlay;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.rules.hook.Quantity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The sets of its weapons that one model may fire together, the likeliest to do most harm first. */
final class WeaponSets {
    private static final int MAX_ALTERNATIVES = 64;

    private WeaponSets() {}

    /** Each weapon alone, the pairs that may fire together, and any sets up to the number that the model may fire. */
    static List<List<Shot>> of(List<Shot> shots) {
        if (shots.size() == 1) {
            return List.of(shots);
        }
        List<List<Shot>> alternatives = new ArrayList<>();
        shots.forEach(shot -> alternatives.add(List.of(shot)));
        int most = mostFired(shots.get(0).context());
        for (int i = 0; i < alternatives.size() && alternatives.size() < MAX_ALTERNATIVES; i++) {
            List<Shot> some = alternatives.get(i);
            Shot last = some.get(some.size() - 1);
            for (Shot next : shots) {
                boolean pair = some.size() == 1 && bothMay(last, next, Permission.FIRE_AS_PAIR);
                boolean twoProfiles = some.size() == 1
                        && bothMay(last, next, Permission.FIRE_TWO_PROFILES)
                        && last.mode().number() != next.mode().number()
                        && shots.indexOf(next) > shots.indexOf(last);
                if (twoProfiles || (next.gun().index() > last.gun().index() && (pair || some.size() < most))) {
                    alternatives.add(
                            Stream.concat(some.stream(), Stream.of(next)).toList());
                }
            }
        }
        alternatives.sort(Comparator.comparingDouble(
                set -> -set.stream().mapToDouble(shot -> punch(shot.mode())).sum()));
        return alternatives;
    }

    private static int mostFired(RuleContext context) {
        ModelCard model = Objects.requireNonNull(context.self().model());
        return HooksInPlay.mayConcern(context.battle(), model, Quantity.WEAPONS_FIRED)
                ? EffectiveRangedWeapon.withStance(context).value(Quantity.WEAPONS_FIRED, 1)
                : 1;
    }

    private static boolean bothMay(Shot a, Shot b, Permission permission) {
        return a.context().may(permission) && b.context().may(permission);
    }

    /** A rough measure for choosing defaults, which shuns weapons that can hurt their bearer or run out. */
    private static double punch(RangedMode mode) {
        RangedProfile profile = mode.profile();
        double spread = profile.template() ? 3 : Math.max(1, mode.rules().most(Quantity.BLAST_SIZE) / 2.0);
        double punch = (profile.firepower().min() + profile.firepower().max())
                * spread
                * profile.strength()
                * profile.damage();
        return mode.isCostly() ? punch / 2 : punch;
    }
}
