package dev.warptable.battle.shooting;

import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.geometry.Facing;
import dev.warptable.battle.harm.Delivery;
import dev.warptable.battle.harm.Hit;
import dev.warptable.battle.harm.HitTest;
import dev.warptable.battle.harm.StatChanges;
import dev.warptable.battle.harm.StruckFacing;
import dev.warptable.battle.harm.Wounding;
import dev.warptable.battle.rules.ModifiedStat;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.hook.Circumstance;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Rolls;
import dev.warptable.proto.battle.Attack;
import dev.warptable.proto.battle.BattleEvent;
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
 * Rolls one fire group's hits, and the wound rolls against the target: steps 6 and 7 of a shooting attack. Hits on any other unit are set aside.
 */
final class FireGroupRolls {
    private static final long OF_THE_WEAPON_ITSELF = Circumstance.STATIONARY.bit()
            | Circumstance.BRACED.bit()
            | Circumstance.CHANNELLING.bit()
            | Circumstance.PSYCHIC_HARM.bit();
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
    private final Map<Struck, List<Hit>> hits = new LinkedHashMap<>();

    /** A unit, and where it is hit if it is a vehicle. */
    private record Struck(UnitCard unit, Facing facing) {}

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
        if (shooters.isEmpty() || effective.skill().value() == 0) {
            return;
        }
        if (effective.mode().profile().template()) {
            shooters.forEach(this::template);
        } else if (effective.blastSize() > 0) {
            blast(shots(shooters.size()));
        } else {
            List<Hit> scored = rollToHit(shots(shooters.size()));
            if (!scored.isEmpty()) {
                wound(new Struck(target, facing()), scored);
            }
        }
        hits.forEach(this::wound);
        if (misfires > 0) {
            RuleContext context = effective
                    .context()
                    .only(effective.context().circumstances() & OF_THE_WEAPON_ITSELF)
                    .during(Circumstance.MISFIRE);
            LaterHits.add(
                    battle,
                    attackId,
                    LaterHits.of(context, attacker, StruckFacing.weakest(attacker), Hit.plain(misfires))
                            .addAllFirers(Battle.ids(shooters)));
        }
    }

    private boolean strikesSide() {
        return group.getIndirect() || effective.context().may(Permission.STRIKE_SIDE);
    }

    /** One facing takes the whole attack, but for shots that always strike the side. */
    private Facing facing() {
        return strikesSide() ? StruckFacing.SIDE : StruckFacing.seenByMost(battle, target, battle.present(attacker));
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

    private void template(ModelCard shooter) {
        List<ModelCard> covered = new Template(battle, shooter, effective.mode(), target).covered(attack.getAim());
        if (covered.isEmpty()) {
            return;
        }
        int shots = shots(1);
        for (ModelCard model : covered) {
            underMarker(battle.unitOf(model), List.of(shooter), Hit.plain(shots));
        }
        reportUnrolled(shots, shots * covered.size());
    }

    private void blast(int shots) {
        Blast blast = new Blast(
                battle,
                attacker,
                target,
                effective,
                attack.getAim(),
                (unit, some) -> underMarker(unit, shooters, some));
        if (group.getIndirect()) {
            int dice = Math.min(MOST_SCATTER_DICE, effective.context().value(Quantity.SCATTER_DICE, 1));
            for (int i = 0; i < shots; i++) {
                blast.lob(dice);
            }
            reportUnrolled(shots, hits.values().stream().mapToInt(List::size).sum());
            return;
        }
        List<Hit> scored = rollToHit(shots);
        blast.land(scored);
        if (scored.size() < shots) {
            blast.scatter(1, shots - scored.size());
        }
    }

    private void underMarker(UnitCard unit, List<ModelCard> firers, List<Hit> some) {
        Facing facing = strikesSide() ? StruckFacing.SIDE : StruckFacing.underMarker(battle, unit, firers);
        hits.computeIfAbsent(new Struck(unit, facing), first -> new ArrayList<>())
                .addAll(some);
    }

    /** Shots that make no hit roll need an event only to say what changed their number. */
    private void reportUnrolled(int shots, int scored) {
        if (!firepower.isEmpty()) {
            battle.emit(BattleEvent.newBuilder().setHits(event(shots).setHits(scored)));
        }
        rollForMisfires(shots);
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
        HitsRolled.Builder event = event(shots);
        StatChanges.of("BS", skill).forEach(event::addChanges);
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
        HitsRolled.Builder event =
                HitsRolled.newBuilder().setWeapon(effective.mode().name()).setShots(shots);
        firepower.forEach(event::addChanges);
        return event;
    }

    private void wound(Struck struck, List<Hit> taken) {
        if (struck.unit == target) {
            Wounding.strike(
                    target, effective.hitProfile(), taken, new Delivery(struck.facing, List.of(), attackId, true));
        } else {
            LaterHits.add(battle, attackId, LaterHits.of(effective.context(), struck.unit, struck.facing, taken));
        }
    }
}
