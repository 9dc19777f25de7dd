package dev.warptable.battle.shooting;

import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.army.RangedProfile;
import dev.warptable.battle.army.Rule;
import dev.warptable.battle.army.Stat;
import dev.warptable.battle.field.Sight;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Gun;
import dev.warptable.battle.state.ModelCard;
import dev.warptable.battle.state.UnitCard;
import dev.warptable.battle.state.WeaponMode;
import dev.warptable.proto.battle.Model;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one unit can fire at another, as the table now stands. */
final class Aim {
    private static final int DEFENSIVE_STRENGTH = 6;

    /** One weapon in one mode. */
    record Shot(Gun gun, WeaponMode mode) {}

    /** One model's choice among sets of weapons. A vehicle or Walker has one for each weapon. */
    record Slot(ModelCard model, String name, List<List<Shot>> alternatives) {}

    private final Battle battle;
    private final Sight sight;
    private final UnitCard target;
    private final List<ModelCard> shooters;
    private final boolean reaction;

    Aim(Battle battle, Sight sight, UnitCard attacker, UnitCard target, boolean reaction) {
        this.battle = battle;
        this.sight = sight;
        this.target = target;
        this.shooters = battle.present(attacker);
        this.reaction = reaction;
    }

    @Nullable
    String whyNot() {
        if (!battle.onTable(target)) {
            return "The target must be on the battlefield.";
        }
        boolean inRange = false;
        for (ModelCard model : shooters) {
            if (hasShot(model, battle.gap(model, target))) {
                inRange = true;
                if (sight.sees(model, target)) {
                    return null;
                }
            }
        }
        return inRange
                ? "No model with a weapon in range can see the target."
                : "No usable weapon is in range of the target.";
    }

    private boolean hasShot(ModelCard model, double gap) {
        for (Gun gun : model.guns()) {
            for (WeaponMode mode : gun.modes()) {
                if (canFire(model, gun, mode, gap)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean canFire(ModelCard model, Gun gun, WeaponMode mode, double gap) {
        RangedProfile profile = mode.profile();
        if (gap > profile.range() * Plane.INCH
                || Math.ceil(gap / Plane.INCH) < profile.minRange()
                || model.base(Stat.BS) == 0) {
            return false;
        }
        if (mode.psychic() && !model.psyker()) {
            return false;
        }
        if (reaction && model.is(ModelType.VEHICLE) && profile.strength() > DEFENSIVE_STRENGTH && !gun.mounted()) {
            return false;
        }
        Model state = battle.state(model);
        return !state.getDestroyedWeaponsList().contains(gun.index())
                && !(mode.rules().has(Rule.LIMITED)
                        && Collections.frequency(state.getUsedWeaponsList(), gun.index())
                                >= mode.rules().x(Rule.LIMITED));
    }

    /** The alternatives of each slot are in order, the likeliest to do most harm first. */
    List<Slot> slots() {
        List<Slot> slots = new ArrayList<>(shooters.size());
        for (ModelCard model : shooters) {
            double gap = battle.gap(model, target);
            if (!hasShot(model, gap) || !sight.sees(model, target)) {
                continue;
            }
            boolean firesAll = model.is(ModelType.VEHICLE) || model.is(ModelType.WALKER);
            List<List<Shot>> alternatives = new ArrayList<>();
            for (Gun gun : model.guns()) {
                for (WeaponMode mode : gun.modes()) {
                    if (canFire(model, gun, mode, gap)) {
                        alternatives.add(List.of(new Shot(gun, mode)));
                    }
                }
                if (firesAll && !alternatives.isEmpty()) {
                    slots.add(slot(model, model.id() + "/" + gun.index(), alternatives));
                    alternatives = new ArrayList<>();
                }
            }
            if (!firesAll) {
                addPistolPairs(alternatives);
                slots.add(slot(model, Integer.toString(model.id()), alternatives));
            }
        }
        return slots;
    }

    private static void addPistolPairs(List<List<Shot>> alternatives) {
        int singles = alternatives.size();
        for (int i = 0; i < singles; i++) {
            for (int j = i + 1; j < singles; j++) {
                Shot a = alternatives.get(i).get(0);
                Shot b = alternatives.get(j).get(0);
                if (a.gun().index() != b.gun().index()
                        && a.mode().rules().has(Rule.PISTOL)
                        && b.mode().rules().has(Rule.PISTOL)) {
                    alternatives.add(List.of(a, b));
                }
            }
        }
    }

    private static Slot slot(ModelCard model, String name, List<List<Shot>> alternatives) {
        if (alternatives.size() > 1) {
            alternatives.sort(Comparator.comparingDouble(shots ->
                    -shots.stream().mapToDouble(shot -> punch(shot.mode())).sum()));
        }
        return new Slot(model, name, alternatives);
    }

    /** A rough measure for choosing defaults, which shuns weapons that can hurt their bearer or run out. */
    private static double punch(WeaponMode mode) {
        RangedProfile profile = mode.profile();
        double punch = (profile.firepower().min() + profile.firepower().max())
                * profile.strength()
                * profile.damage()
                * Math.max(1, mode.rules().x(Rule.BLAST) / 2.0);
        return mode.rules().has(Rule.OVERLOAD) || mode.rules().has(Rule.LIMITED) ? punch / 2 : punch;
    }
}
