package dev.warptable.battle.shooting;

import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.army.Rule;
import dev.warptable.battle.army.SpecialRule;
import dev.warptable.battle.army.SubType;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.SpecialRules;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.geometry.Facing;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.harm.Hit;
import dev.warptable.battle.harm.HitProfile;
import dev.warptable.battle.harm.Wounding;
import dev.warptable.battle.morale.Morale;
import dev.warptable.battle.pack.Effect;
import dev.warptable.battle.psychic.Perils;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Rolls;
import dev.warptable.proto.battle.Attack;
import dev.warptable.proto.battle.AttackKind;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.Bystander;
import dev.warptable.proto.battle.Deed;
import dev.warptable.proto.battle.FireGroup;
import dev.warptable.proto.battle.HitsRolled;
import dev.warptable.proto.battle.Reroll;
import dev.warptable.proto.battle.RollKind;
import dev.warptable.proto.battle.Status;
import dev.warptable.proto.table.Roll;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.locationtech.jts.geom.Coordinate;

/**
 * Rolls one fire group's hits, and the wound rolls against each unit that it hits: steps 6 and 7 of a shooting attack.
 */
final class FireGroupRolls {
    private static final SpecialRule AUGURY = new SpecialRule(Rule.AUGURY_SCANNER.title(), "");
    private static final SpecialRule SEARCHLIGHT = new SpecialRule(Rule.SEARCHLIGHT.title(), "");

    private final Battle battle;
    private final int attackId;
    private final Attack attack;
    private final FireGroup group;
    private final UnitCard attacker;
    private final UnitCard target;
    private final EffectiveRangedWeapon effective;
    private final List<ModelCard> shooters = new ArrayList<>();
    private int misfires;
    private final Map<UnitCard, List<Hit>> hits = new LinkedHashMap<>();

    FireGroupRolls(Battle battle, int attackId) {
        this.battle = battle;
        this.attackId = attackId;
        this.attack = battle.get(attackId).getAttack();
        this.group = attack.getGroups(0);
        this.attacker = battle.lineup().unit(attack.getAttacker());
        this.target = battle.lineup().unit(attack.getTarget());
        boolean stationary = !battle.hasAnyStatus(attacker)
                && (FiringOptions.isReaction(attack.getKind())
                        || !battle.did(attacker, Deed.DEED_MOVED)
                        || (attacker.stable() && !battle.did(attacker, Deed.DEED_RUSHED)));
        EffectiveRangedWeapon basic = EffectiveRangedWeapon.of(
                battle,
                attacker,
                battle.lineup().mode(group.getProfile()),
                stationary,
                group.getEmpowered(),
                group.getMelta() && target.vehicle());
        this.effective = sighted(
                basic.rules().has(Rule.SHOT_SELECTOR)
                        ? basic.with(SpecialRule.parse(attack.getSelectedRule()))
                        : basic);
        for (int i = 0; i < group.getModelsCount(); i++) {
            ModelCard model = battle.lineup().model(group.getModels(i));
            if (battle.isPresent(model)) {
                shooters.add(model);
            }
        }
    }

    /** With what the unit carries to see through Shrouded. */
    private EffectiveRangedWeapon sighted(EffectiveRangedWeapon basic) {
        if (battle.any(attacker, Rule.AUGURY_SCANNER) && !isSnap(basic)) {
            return basic.with(AUGURY);
        }
        return battle.any(attacker, Rule.SEARCHLIGHT) && !group.getIndirect() ? basic.with(SEARCHLIGHT) : basic;
    }

    void resolve() {
        if (shooters.isEmpty()) {
            return;
        }
        if (effective.mode().profile().template()) {
            for (ModelCard shooter : shooters) {
                int shots = effective.shots(battle, attacker);
                Template.of(effective.mode())
                        .covered(battle, shooter, target, attack.getAim())
                        .forEach(model -> Hit.plain(shots).forEach(hit -> hit(battle.unitOf(model), hit)));
                overloadUnrolled(shots);
            }
        } else if (effective.rules().has(Rule.BLAST)) {
            blast(new Blast(battle, shooters, target, effective, attack.getAim(), this::hit), shots());
        } else {
            rollToHit(shots()).forEach(hit -> hit(target, hit));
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
        Coordinate behind = battle.hull(shooters.get(0)).off(Facing.REAR);
        HitProfile.Delivery delivery = new HitProfile.Delivery(
                HitProfile.Medium.OTHER, null, behind, effective.mode().psychic(), 0, others, 0);
        Wounding.strike(
                battle,
                attacker,
                effective.against(battle, attacker).hitProfile(attacker.seat(), delivery),
                Hit.plain(misfires),
                false);
    }

    private int shots() {
        int shots = 0;
        for (int i = 0; i < shooters.size(); i++) {
            shots += effective.shots(battle, attacker);
        }
        return shots;
    }

    private void blast(Blast blast, int shots) {
        if (group.getIndirect()) {
            for (int i = 0; i < shots; i++) {
                blast.scatter(Math.max(1, effective.rules().x(Rule.BARRAGE)), 1);
            }
            overloadUnrolled(shots);
            return;
        }
        List<Hit> scored = rollToHit(shots);
        blast.land(scored);
        if (scored.size() < shots) {
            blast.scatter(1, shots - scored.size());
        }
    }

    /** Skyfire tracks a Flyer even as it arrives, unless the firers are under a status. */
    private boolean isSnap(EffectiveRangedWeapon weapon) {
        boolean flyer = target.contains(SubType.FLYER);
        boolean tracked = flyer && weapon.rules().has(Rule.SKYFIRE) && !battle.hasAnyStatus(attacker);
        return group.getSnapShots()
                || (!tracked && (flyer || attack.getKind() == AttackKind.ATTACK_KIND_INTERCEPT))
                || battle.has(attacker, Status.STATUS_SUPPRESSED)
                || battle.has(attacker, Status.STATUS_ROUTED)
                || battle.did(attacker, Deed.DEED_RUSHED)
                || battle.effects().impose(target, Effect.Condition.HARD_TO_HIT);
    }

    private int overloadsOn() {
        return effective.rules().has(Rule.OVERLOAD)
                ? effective.rules().x(Rule.OVERLOAD)
                        - (battle.effects().impose(attacker, Effect.Condition.COOLED_WEAPONS) ? 1 : 0)
                : 0;
    }

    /** A weapon that makes no hit roll still rolls a die for each shot. */
    private void overloadUnrolled(int shots) {
        for (int i = 0; i < shots && overloadsOn() > 0; i++) {
            if (!Rolls.test(
                    battle,
                    RollKind.ROLL_KIND_OVERLOAD,
                    attacker,
                    overloadsOn() + 1,
                    effective.mode().name())) {
                misfires++;
            }
        }
    }

    private List<Hit> rollToHit(int shots) {
        SpecialRules rules = effective.rules();
        int skill = group.getBallisticSkill();
        boolean snap = isSnap(effective);
        boolean reroll = battle.effects().reroll(attacker, Reroll.REROLL_HITS);
        int critical = Math.min(HitTable.critical(skill, snap), rules.on(Rule.CRITICAL_HIT));
        boolean scattershot = snap || rules.has(Rule.BLAST) || rules.has(Rule.BARRAGE);
        int precise =
                shooters.get(0).is(ModelType.PARAGON) ? 1 : scattershot ? SpecialRules.NEVER : rules.on(Rule.PRECISION);
        int overloadsOn = overloadsOn();
        Roll.Builder roll = Rolls.start(attacker.seat(), HitTable.target(skill, snap));
        List<Hit> scored = new ArrayList<>(shots);
        boolean shocked = false;
        for (int i = 0; i < shots; i++) {
            int face = skill >= HitTable.UNERRING && !snap ? Rolls.D6 : Rolls.add(battle, roll, reroll);
            if (Rolls.passes(face, roll.getTarget())) {
                scored.add(new Hit(face >= critical, face >= rules.on(Rule.RENDING), face >= precise));
            }
            if (face <= overloadsOn) {
                misfires++;
            }
            shocked |= face >= Hit.SHOCKS_ON;
        }
        if (shocked) {
            Wounding.shock(battle, target, rules);
        }
        HitsRolled.Builder event = HitsRolled.newBuilder()
                .setWeapon(effective.mode().name())
                .setShots(shots)
                .setHits(scored.size())
                .setSnapShots(snap);
        battle.emit(
                BattleEvent.newBuilder().setHits(event), roll.getDiceCount() == 0 ? List.of() : List.of(roll.build()));
        return scored;
    }

    private void hit(UnitCard unit, Hit hit) {
        // Precision is for picking out enemies.
        hits.computeIfAbsent(unit, first -> new ArrayList<>())
                .add(unit.seat() == attacker.seat() ? new Hit(hit.critical(), hit.rending(), false) : hit);
    }

    private void wound(UnitCard unit, List<Hit> taken) {
        if (unit != target) {
            noteBystander(unit);
        }
        HitProfile.Medium medium = attack.getKind() == AttackKind.ATTACK_KIND_OVERWATCH
                ? HitProfile.Medium.POINT_BLANK
                : HitProfile.Medium.SHOT;
        Coordinate from = unit.vehicle() && unit != attacker ? origin(unit) : null;
        HitProfile.Delivery delivery = new HitProfile.Delivery(
                medium, attacker, from, effective.mode().psychic(), 0, List.of(), unit == target ? attackId : 0);
        int wounds = Wounding.strike(
                battle,
                unit,
                effective.against(battle, unit).hitProfile(attacker.seat(), delivery),
                taken,
                unit == target);
        if (wounds > 0 && effective.rules().has(Rule.PSY_SHOCK)) {
            Perils.ruptureIfAttuned(battle, unit, unit == target);
        }
        if (attack.getKind() == AttackKind.ATTACK_KIND_SHOOTING) {
            shake(unit, Rule.STUN, Status.STATUS_STUNNED);
            shake(unit, Rule.SUPPRESSIVE, Status.STATUS_SUPPRESSED);
            if (wounds > 0) {
                shake(unit, Rule.PINNING, Status.STATUS_PINNED);
                shake(unit, Rule.PANIC, Status.STATUS_ROUTED);
            }
        }
    }

    /** Indirect fire comes down on a vehicle's side. */
    private Coordinate origin(UnitCard vehicle) {
        return group.getIndirect()
                ? battle.hull(vehicle.models().get(0)).off(Facing.LEFT)
                : Plane.centre(shooters.stream().map(battle::place).toList());
    }

    private void shake(UnitCard unit, Rule rule, Status status) {
        if (effective.rules().has(rule)) {
            Morale.require(battle, unit, status, effective.rules().x(rule), rule.title());
        }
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
