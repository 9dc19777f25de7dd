package dev.warptable.battle.shooting;

import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.geometry.Facing;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.harm.Delivery;
import dev.warptable.battle.harm.Hit;
import dev.warptable.battle.harm.HitTest;
import dev.warptable.battle.harm.StatChanges;
import dev.warptable.battle.harm.Wounding;
import dev.warptable.battle.rules.ModifiedStat;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.hook.Circumstance;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Rolls;
import dev.warptable.proto.battle.Attack;
import dev.warptable.proto.battle.Bystander;
import dev.warptable.proto.battle.FireGroup;
import dev.warptable.proto.battle.HitsRolled;
import dev.warptable.proto.battle.RollKind;
import dev.warptable.proto.battle.StatChange;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Rolls one fire group's hits, and the wound rolls against each unit that it hits: steps 6 and 7 of a shooting attack.
 */
final class FireGroupRolls {
    private static final long OF_THE_WEAPON_ITSELF =
            Circumstance.STATIONARY.bit() | Circumstance.CHANNELLING.bit() | Circumstance.PSYCHIC_HARM.bit();
    private static final int MOST_SCATTER_DICE = 20;

    private final Battle battle;
    private final int attackId;
    private final Attack attack;
    private final FireGroup group;
    private final UnitCard attacker;
    private final UnitCard target;
    private final EffectiveRangedWeapon effective;
    private final List<ModelCard> shooters = new ArrayList<>();
    private final int misfiresOn;
    private int misfires;
    private List<StatChange> firepower = List.of();
    private final Map<UnitCard, List<Hit>> hits = new LinkedHashMap<>();

    FireGroupRolls(Battle battle, int attackId) {
        this.battle = battle;
        this.attackId = attackId;
        this.attack = battle.get(attackId).getAttack();
        this.group = attack.getGroups(0);
        this.attacker = battle.lineup().unit(attack.getAttacker());
        this.target = battle.lineup().unit(attack.getTarget());
        this.effective =
                EffectiveRangedWeapon.of(battle, attack, group, battle.lineup().model(group.getModels(0)));
        this.misfiresOn = effective.context().value(Quantity.MISFIRE_ROLL, 0);
        for (int i = 0; i < group.getModelsCount(); i++) {
            ModelCard model = battle.lineup().model(group.getModels(i));
            if (battle.isPresent(model)) {
                shooters.add(model);
            }
        }
    }

    void resolve() {
        if (shooters.isEmpty()) {
            return;
        }
        if (effective.mode().profile().template()) {
            for (ModelCard shooter : shooters) {
                int shots = shots(1);
                Template.of(effective.mode())
                        .covered(battle, shooter, target, attack.getAim())
                        .forEach(model -> Hit.plain(shots).forEach(hit -> hit(battle.unitOf(model), hit)));
                rollForMisfires(shots);
            }
        } else if (effective.blastSize() > 0) {
            blast(new Blast(battle, shooters, target, effective, attack.getAim(), this::hit), shots(shooters.size()));
        } else {
            rollToHit(shots(shooters.size())).forEach(hit -> hit(target, hit));
        }
        hits.forEach(this::wound);
        if (misfires > 0) {
            misfire();
        }
    }

    /** Only those who fired can be hurt, a vehicle on its rear, and it calls for no check. */
    private void misfire() {
        List<Integer> others = Battle.ids(battle.standing(attacker).stream()
                .filter(model -> !shooters.contains(model))
                .toList());
        RuleContext context = effective
                .context()
                .only(effective.context().circumstances() & OF_THE_WEAPON_ITSELF)
                .during(Circumstance.MISFIRE);
        Wounding.strike(
                attacker,
                new EffectiveRangedWeapon(context, effective.mode()).hitProfile(),
                Hit.plain(misfires),
                new Delivery(Facing.REAR, others, 0, false));
    }

    /** Rolls the Firepower of so many weapons. They meet the same rules, so the first shows what changed it. */
    private int shots(int weapons) {
        ModifiedStat first = effective.explainedShots();
        firepower = StatChanges.of("FP", first);
        int shots = first.value();
        for (int i = 1; i < weapons; i++) {
            shots += effective.shots();
        }
        return shots;
    }

    private void blast(Blast blast, int shots) {
        if (group.getIndirect()) {
            for (int i = 0; i < shots; i++) {
                blast.scatter(Math.min(MOST_SCATTER_DICE, effective.context().value(Quantity.SCATTER_DICE, 1)), 1);
            }
            rollForMisfires(shots);
            return;
        }
        List<Hit> scored = rollToHit(shots);
        blast.land(scored);
        if (scored.size() < shots) {
            blast.scatter(1, shots - scored.size());
        }
    }

    /** A weapon that makes no hit roll still rolls a die for each shot. */
    private void rollForMisfires(int shots) {
        for (int i = 0; i < shots && misfiresOn > 0; i++) {
            if (!Rolls.test(
                    battle,
                    RollKind.ROLL_KIND_OVERLOAD,
                    attacker,
                    misfiresOn + 1,
                    effective.mode().name())) {
                misfires++;
            }
        }
    }

    private List<Hit> rollToHit(int shots) {
        ModifiedStat skill = effective.skill();
        HitsRolled.Builder event = event(shots).addAllChanges(StatChanges.of("BS", skill));
        if (effective.isSnap()) {
            event.setSnapShots(true)
                    .setSnapCause(Objects.requireNonNull(EffectiveRangedWeapon.snapCause(effective.context(), group)));
        }
        HitTest test = effective.hitTest(skill.value());
        List<Hit> scored = test.roll(
                event, effective.isUnerring(skill.value()), true, face -> misfires += face <= misfiresOn ? 1 : 0);
        if (!test.needsRoll()) {
            rollForMisfires(shots);
        }
        return scored;
    }

    private HitsRolled.Builder event(int shots) {
        return HitsRolled.newBuilder()
                .setWeapon(effective.mode().name())
                .setShots(shots)
                .addAllChanges(firepower);
    }

    private void hit(UnitCard unit, Hit hit) {
        hits.computeIfAbsent(unit, first -> new ArrayList<>()).add(hit);
    }

    private void wound(UnitCard unit, List<Hit> taken) {
        if (unit != target) {
            noteBystander(unit);
        }
        Wounding.strike(
                unit,
                effective.hitProfile(),
                taken,
                new Delivery(facing(unit), List.of(), unit == target ? attackId : 0, unit == target));
    }

    /** Indirect fire comes down on a vehicle's side. */
    private Facing facing(UnitCard unit) {
        if (!unit.vehicle() || unit == attacker) {
            return Facing.FRONT;
        }
        return group.getIndirect()
                ? Facing.LEFT
                : Delivery.facing(
                        battle,
                        unit,
                        Plane.centre(shooters.stream().map(battle::place).toList()));
    }

    private void noteBystander(UnitCard unit) {
        Attack now = battle.get(attackId).getAttack();
        if (now.getBystandersList().stream().noneMatch(bystander -> bystander.getUnit() == unit.id())) {
            ShootingAttack.put(
                    battle,
                    attackId,
                    now.toBuilder()
                            .addBystanders(Bystander.newBuilder()
                                    .setUnit(unit.id())
                                    .setSize(battle.standing(unit).size())));
        }
    }
}
