package dev.warptable.battle.shooting;

import dev.warptable.battle.army.mount.WeaponMount;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.RangedMode;
import dev.warptable.battle.card.RangedWeapon;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.field.LineOfSight;
import dev.warptable.battle.geometry.Hull;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.rules.ClauseSearch;
import dev.warptable.battle.rules.CurrentStats;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.WeaponUses;
import dev.warptable.battle.rules.hook.Circumstance;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.UnitPositions;
import dev.warptable.proto.battle.AttackKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What one unit can fire at a target, as the table now stands. It can be turned from one target to the next. */
final class FiringOptions {
    private static final String OUT_OF_RANGE = "No usable weapon is in range of the target.";
    private static final String OUT_OF_SIGHT = "No model with a weapon in range can see the target.";
    private static final String FRIENDS_IN_THE_WAY = "A Template cannot reach the target without touching a friend.";

    /** One model's choice among sets of weapons. One that fires all its weapons has one for each. */
    record Slot(ModelCard model, String name, List<List<Shot>> alternatives) {}

    private final Battle battle;
    private final LineOfSight sight;
    private UnitCard target;
    private final List<ModelCard> shooters;
    private final UnitPositions positions;
    private final AttackKind kind;
    private final long circumstances;
    private final boolean rangesVary;

    /** What stopped the last weapon that was in range. */
    private String obstacle = OUT_OF_RANGE;

    // A model's weapons share one search for the nearest model that it sees.
    private @Nullable ModelCard lastViewer;
    private double lastSeen;

    FiringOptions(Battle battle, LineOfSight sight, UnitCard attacker, UnitCard target, AttackKind kind) {
        this.battle = battle;
        this.sight = sight;
        this.target = target;
        this.positions = battle.positions(attacker);
        this.shooters = battle.present(attacker);

        this.kind = kind;
        this.circumstances = EffectiveRangedWeapon.circumstances(kind);
        this.rangesVary = ClauseSearch.isInPlay(battle, Quantity.RANGE);
    }

    /** The same attacker's reason against another target, which these options are then for. */
    @Nullable
    String whyNot(UnitCard next) {
        target = next;
        obstacle = OUT_OF_RANGE;
        lastViewer = null;
        return whyNot();
    }

    @Nullable
    String whyNot() {
        if (!battle.onTable(target)) {
            return "The target must be on the battlefield.";
        } else if (battle.locked(target)) {
            return "A unit that is locked in combat cannot be shot at.";
        }
        UnitPositions enemy = battle.positions(target);
        boolean hidden = false;
        for (int i = 0; i < shooters.size(); i++) {
            ModelCard model = shooters.get(i);
            if (hidden && !mayFireIndirectly(model)) {
                continue;
            }
            if (hasShot(model, enemy.gapTo(positions.bases().get(i)))) {
                return null;
            }
            // What hides the target from one model often hides it from all.
            hidden = hidden
                    || (model == lastViewer
                            && lastSeen == Double.POSITIVE_INFINITY
                            && obstacle.equals(OUT_OF_SIGHT)
                            && shooters.size() > 1
                            && sight.isScreened(positions.bounds(), target));
        }
        return obstacle;
    }

    private boolean mayFireIndirectly(ModelCard model) {
        if (ClauseSearch.isInPlay(battle, Permission.FIRE_INDIRECTLY)) {
            for (RangedWeapon gun : model.guns()) {
                for (RangedMode mode : gun.modes()) {
                    if (RuleContext.ofShot(battle, model, mode, target, circumstances, Double.NaN)
                            .may(Permission.FIRE_INDIRECTLY)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** Stops at the first, since every offer to shoot asks this for each model and each target. */
    private boolean hasShot(ModelCard model, double gap) {
        for (int i = 0; i < model.guns().size(); i++) {
            RangedWeapon gun = model.guns().get(i);
            for (int j = 0; j < gun.modes().size() && !gun.mount().isLed(); j++) {
                if (shot(model, gun, gun.modes().get(j), gap) != null) {
                    return true;
                }
            }
        }
        return false;
    }

    private List<Shot> shots(ModelCard model, double gap) {
        List<Shot> shots = new ArrayList<>(2);
        for (int i = 0; i < model.guns().size(); i++) {
            RangedWeapon gun = model.guns().get(i);
            for (int j = 0; j < gun.modes().size(); j++) {
                Shot shot = shot(model, gun, gun.modes().get(j), gap);
                if (shot != null) {
                    shots.add(shot);
                }
            }
        }
        return shots;
    }

    /** Null if the weapon cannot fire. One and the same model of the target must be in its range, its arc and sight. */
    private @Nullable Shot shot(ModelCard model, RangedWeapon gun, RangedMode mode, double gap) {
        int reach = EffectiveRangedWeapon.printedReach(mode);
        if (gap > reach && !rangesVary) {
            return null;
        }
        RuleContext context = RuleContext.ofShot(battle, model, mode, target, circumstances, gap);
        if (rangesVary) {
            boolean stationary = EffectiveRangedWeapon.isStationary(context);
            reach = new EffectiveRangedWeapon(context.during(Circumstance.STATIONARY, stationary), mode).reach();
        }
        if (gap > reach || !mayFire(model, gun, mode, context)) {
            return null;
        }
        List<ModelCard> marks = inArc(model, gun);
        double seen = sight.isOpen() && !model.vehicle() ? gap : gapToSeen(model, marks);
        if (isWithin(mode, reach, seen)) {
            if (mode.profile().template() && !new Template(battle, model, mode, target).canBeLaid()) {
                obstacle = FRIENDS_IN_THE_WAY;
                return null;
            }
            return new Shot(gun, mode, seen == gap ? context : context.atRange(seen), false);
        } else if (!isWithin(
                mode, reach, marks.size() == battle.present(target).size() ? gap : gapToNearest(model, marks))) {
            return null;
        } else if (context.may(Permission.FIRE_INDIRECTLY)) {
            return new Shot(gun, mode, context, true);
        }
        obstacle = OUT_OF_SIGHT;
        return null;
    }

    private static boolean isWithin(RangedMode mode, int reach, double gap) {
        return reach > 0
                && gap <= reach
                && Math.ceil(Math.max(0, gap) / Plane.INCH) >= mode.profile().minRange();
    }

    private boolean mayFire(ModelCard model, RangedWeapon gun, RangedMode mode, RuleContext context) {
        if (mode.profile().firepower().max() == 0
                || !WeaponUses.canUse(context, gun.index())
                || CurrentStats.of(context, Stat.BS).value() == 0) {
            return false;
        }
        if (kind == AttackKind.ATTACK_KIND_VOLLEY) {
            boolean assault = mode.assault() || gun.mount().kind() == WeaponMount.Kind.PINTLE;
            if ((!assault && !context.may(Permission.FIRE_IN_VOLLEY)) || !context.may(Permission.VOLLEY)) {
                return false;
            }
        } else if (context.may(Permission.THROW)) {
            return false;
        }
        return !model.vehicle()
                || ((Shot.isDefensive(gun, mode)
                                || !context.isDuring(Circumstance.REACTION_FIRE)
                                || context.may(Permission.FIRE_AS_DEFENSIVE))
                        && !battle.state(model).getFiredWeaponsList().contains(gun.index()));
    }

    /** The target's models that the gun can point at. */
    private List<ModelCard> inArc(ModelCard model, RangedWeapon gun) {
        List<ModelCard> all = battle.present(target);
        if (!model.vehicle()) {
            return all;
        }
        Hull hull = battle.hull(model);
        List<ModelCard> covered = new ArrayList<>(all.size());
        for (ModelCard enemy : all) {
            if (gun.mount().covers(hull, battle.base(enemy))) {
                covered.add(enemy);
            }
        }
        return covered;
    }

    private double gapToSeen(ModelCard model, List<ModelCard> marks) {
        if (marks.size() < battle.present(target).size()) {
            return sight.gapToSeen(model, marks);
        } else if (model != lastViewer) {
            lastViewer = model;
            lastSeen = sight.gapToSeen(model, marks);
        }
        return lastSeen;
    }

    private double gapToNearest(ModelCard model, List<ModelCard> marks) {
        double nearest = Double.POSITIVE_INFINITY;
        for (ModelCard mark : marks) {
            nearest = Math.min(nearest, battle.gap(model, mark));
        }
        return nearest;
    }

    /** With {@code grenade}, the one throw that a unit may make in place of its volley. */
    List<Slot> slots(boolean grenade) {
        List<Slot> slots = new ArrayList<>(shooters.size());
        for (ModelCard model : shooters) {
            List<Shot> shots = shots(model, battle.gap(model, target));
            shots.removeIf(shot -> shot.context().may(Permission.THROW) != grenade);
            if (model.vehicle()) {
                List<Shot> possible = List.copyOf(shots);
                shots.removeIf(shot -> shot.lacksLeader(possible));
            }
            if (shots.isEmpty()) {
                continue;
            }
            if (RuleContext.of(battle, model).may(Permission.FIRE_ALL_WEAPONS)) {
                Map<Integer, List<Shot>> byGun = shots.stream()
                        .collect(Collectors.groupingBy(shot -> shot.gun().index(), TreeMap::new, Collectors.toList()));
                byGun.forEach(
                        (index, modes) -> slots.add(new Slot(model, model.id() + "/" + index, WeaponSets.of(modes))));
            } else {
                slots.add(new Slot(model, Integer.toString(model.id()), WeaponSets.of(shots)));
            }
        }
        return grenade && slots.size() > 1 ? slots.subList(0, 1) : slots;
    }
}
