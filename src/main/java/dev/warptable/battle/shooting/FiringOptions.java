package dev.warptable.battle.shooting;

import dev.warptable.battle.army.RangedProfile;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.RangedMode;
import dev.warptable.battle.card.RangedWeapon;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.field.LineOfSight;
import dev.warptable.battle.geometry.Base;
import dev.warptable.battle.geometry.Hull;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.WeaponUses;
import dev.warptable.battle.rules.hook.Circumstance;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.UnitPositions;
import dev.warptable.proto.battle.AttackKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one unit can fire at another, as the table now stands. */
final class FiringOptions {
    private static final int DEFENSIVE_STRENGTH = 6;
    private static final int MAX_ALTERNATIVES = 64;

    /** One weapon in one mode, with the context of its bearer against the target. */
    record Shot(RangedWeapon gun, RangedMode mode, RuleContext context) {
        boolean defensive() {
            return mode.profile().strength() <= DEFENSIVE_STRENGTH
                    || gun.mount().defensive();
        }

        /** Whether it is co-axial, and the gun that it follows is not among its bearer's shots. */
        boolean lacksLeader(List<Shot> ofBearer) {
            return gun.mount().isLed()
                    && ofBearer.stream()
                            .noneMatch(other -> other.gun.index() == gun.mount().leader());
        }
    }

    /** One model's choice among sets of weapons, the likeliest to do most harm first. One that fires all its weapons has one for each. */
    record Slot(ModelCard model, String name, List<List<Shot>> alternatives, double gap, boolean blind) {}

    private final Battle battle;
    private final LineOfSight sight;
    private final UnitCard target;
    private final List<ModelCard> shooters;
    private final List<Base> bases;
    private final AttackKind kind;
    private final long circumstances;

    FiringOptions(Battle battle, LineOfSight sight, UnitCard attacker, UnitCard target, AttackKind kind) {
        this.battle = battle;
        this.sight = sight;
        this.target = target;
        this.shooters = battle.present(attacker);
        this.bases = battle.positions(attacker).bases();
        this.kind = kind;
        this.circumstances = EffectiveRangedWeapon.circumstances(kind);
    }

    @Nullable
    String whyNot() {
        if (!battle.onTable(target)) {
            return "The target must be on the battlefield.";
        } else if (battle.locked(target)) {
            return "A unit that is locked in combat cannot be shot at.";
        }
        boolean inRange = false;
        UnitPositions enemy = battle.positions(target);
        for (int i = 0; i < shooters.size(); i++) {
            ModelCard model = shooters.get(i);
            double gap = enemy.gapTo(bases.get(i));
            if (hasShot(model, gap, false)) {
                inRange = true;
                if (sight.sees(model, target) || hasShot(model, gap, true)) {
                    return null;
                }
            }
        }
        return inRange
                ? "No model with a weapon in range can see the target."
                : "No usable weapon is in range of the target.";
    }

    private Shot shot(ModelCard model, RangedWeapon gun, RangedMode mode, double gap) {
        return new Shot(
                gun,
                mode,
                RuleContext.of(battle, model, mode)
                        .against(target)
                        .during(circumstances)
                        .atRange(gap));
    }

    private static boolean isIndirect(Shot shot) {
        return shot.context().may(Permission.FIRE_INDIRECTLY);
    }

    /** Stops at the first, since every offer to shoot asks this for each model and each target. */
    private boolean hasShot(ModelCard model, double gap, boolean indirect) {
        for (int i = 0; i < model.guns().size(); i++) {
            RangedWeapon gun = model.guns().get(i);
            if (gun.mount().isLed()) {
                continue;
            }
            for (int j = 0; j < gun.modes().size(); j++) {
                RangedMode mode = gun.modes().get(j);
                Shot shot = reaches(mode, gap) ? shot(model, gun, mode, gap) : null;
                if (shot != null && (!indirect || isIndirect(shot)) && canFire(model, shot)) {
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
                RangedMode mode = gun.modes().get(j);
                Shot shot = reaches(mode, gap) ? shot(model, gun, mode, gap) : null;
                if (shot != null && canFire(model, shot)) {
                    shots.add(shot);
                }
            }
        }
        return shots;
    }

    private static boolean reaches(RangedMode mode, double gap) {
        RangedProfile profile = mode.profile();
        return profile.template()
                ? gap <= Template.of(mode).length()
                : gap <= profile.range() * Plane.INCH && Math.ceil(gap / Plane.INCH) >= profile.minRange();
    }

    private boolean canFire(ModelCard model, Shot shot) {
        RuleContext context = shot.context();
        if (model.base(Stat.BS) == 0 || !WeaponUses.canUse(context, shot.gun().index())) {
            return false;
        }
        if (kind == AttackKind.ATTACK_KIND_VOLLEY) {
            if ((!shot.mode().assault() && !context.may(Permission.FIRE_IN_VOLLEY))
                    || !context.may(Permission.VOLLEY)) {
                return false;
            }
        } else if (context.may(Permission.THROW)) {
            return false;
        }
        if (!model.vehicle()) {
            return true;
        }

        return (shot.defensive()
                        || !context.isDuring(Circumstance.REACTION_FIRE)
                        || context.may(Permission.FIRE_AS_DEFENSIVE))
                && !battle.state(model)
                        .getFiredWeaponsList()
                        .contains(shot.gun().index())
                && covers(shot.gun(), battle.hull(model));
    }

    private boolean covers(RangedWeapon gun, Hull hull) {
        for (Base enemy : battle.positions(target).bases()) {
            if (gun.mount().covers(hull, enemy)) {
                return true;
            }
        }
        return false;
    }

    /** With {@code grenade}, the one throw that a unit may make in place of its volley. */
    List<Slot> slots(boolean grenade) {
        List<Slot> slots = new ArrayList<>(shooters.size());
        for (ModelCard model : shooters) {
            double gap = battle.gap(model, target);
            List<Shot> shots = shots(model, gap);
            shots.removeIf(shot -> shot.context().may(Permission.THROW) != grenade);
            boolean blind = !shots.isEmpty() && !sight.sees(model, target);
            if (blind) {
                shots.removeIf(shot -> !isIndirect(shot));
            }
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
                byGun.forEach((index, modes) ->
                        slots.add(new Slot(model, model.id() + "/" + index, alternatives(modes), gap, blind)));
            } else {
                slots.add(new Slot(model, Integer.toString(model.id()), alternatives(shots), gap, blind));
            }
        }
        return grenade && slots.size() > 1 ? slots.subList(0, 1) : slots;
    }

    /** Each weapon alone, the pairs that may fire together, and any sets up to the number that the model may fire. */
    private static List<List<Shot>> alternatives(List<Shot> shots) {
        if (shots.size() == 1) {
            return List.of(shots);
        }
        List<List<Shot>> alternatives = new ArrayList<>();
        shots.forEach(shot -> alternatives.add(List.of(shot)));
        int most = shots.get(0).context().value(Quantity.WEAPONS_FIRED, 1);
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
