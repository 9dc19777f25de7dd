package dev.warptable.battle.shooting;

import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.army.Rule;
import dev.warptable.battle.harm.Hit;
import dev.warptable.battle.harm.Wounding;
import dev.warptable.battle.morale.Morale;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.ModelCard;
import dev.warptable.battle.state.Rolls;
import dev.warptable.battle.state.SpecialRules;
import dev.warptable.battle.state.UnitCard;
import dev.warptable.proto.battle.Attack;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.Bystander;
import dev.warptable.proto.battle.FireGroup;
import dev.warptable.proto.battle.HitsRolled;
import dev.warptable.proto.battle.Status;
import dev.warptable.proto.table.Roll;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Steps 6 and 7 for one fire group: its hit rolls, and the wound rolls against each unit that it hits. */
final class Volley {
    private final Battle battle;
    private final int attackId;
    private final Attack attack;
    private final FireGroup group;
    private final UnitCard attacker;
    private final UnitCard target;
    private final Loadout loadout;
    private final Map<UnitCard, List<Hit>> hits = new LinkedHashMap<>();

    Volley(Battle battle, int attackId) {
        this.battle = battle;
        this.attackId = attackId;
        this.attack = battle.get(attackId).getAttack();
        this.group = attack.getGroups(0);
        this.attacker = battle.lineup().unit(attack.getAttacker());
        this.target = battle.lineup().unit(attack.getTarget());
        this.loadout = Loadout.of(battle, attack, group);
    }

    void fire() {
        List<ModelCard> shooters = new ArrayList<>(group.getModelsCount());
        for (int i = 0; i < group.getModelsCount(); i++) {
            ModelCard model = battle.lineup().model(group.getModels(i));
            if (battle.state(model).hasPosition()) {
                shooters.add(model);
            }
        }
        if (loadout.rules().has(Rule.BLAST)) {
            Blast blast = new Blast(battle, target, loadout);
            for (ModelCard shooter : shooters) {
                blast.land(shooter, rollToHit(List.of(shooter)), this::hit);
            }
        } else if (!shooters.isEmpty()) {
            rollToHit(shooters).hits().forEach(hit -> hit(target, hit));
        }
        hits.forEach(this::wound);
    }

    record Salvo(List<Hit> hits, int misses) {}

    private Salvo rollToHit(List<ModelCard> shooters) {
        int shots = 0;
        for (int i = 0; i < shooters.size(); i++) {
            shots += loadout.shots(battle, attacker);
        }
        SpecialRules rules = loadout.rules();
        int skill = group.getBallisticSkill();
        boolean snap = group.getSnapShots();
        int critical = Math.min(HitTable.critical(skill, snap), rules.on(Rule.CRITICAL_HIT));
        int precise = shooters.get(0).is(ModelType.PARAGON)
                ? 1
                : snap || rules.has(Rule.BLAST) ? SpecialRules.NEVER : rules.on(Rule.PRECISION);
        Roll.Builder roll = Rolls.start(attacker.seat(), HitTable.target(skill, snap));
        List<Hit> scored = new ArrayList<>(shots);
        for (int i = 0; i < shots; i++) {
            int face = skill >= HitTable.UNERRING && !snap ? Rolls.D6 : Rolls.add(battle, roll);
            if (Rolls.passes(face, roll.getTarget())) {
                scored.add(new Hit(face >= critical, face >= rules.on(Rule.RENDING), face >= precise));
            }
            if (face <= rules.x(Rule.OVERLOAD)) {
                hit(attacker, Hit.PLAIN);
            }
        }
        HitsRolled.Builder event = HitsRolled.newBuilder()
                .setWeapon(loadout.mode().name())
                .setShots(shots)
                .setHits(scored.size())
                .setSnapShots(snap);
        battle.emit(
                BattleEvent.newBuilder().setHits(event), roll.getDiceCount() == 0 ? List.of() : List.of(roll.build()));
        return new Salvo(scored, shots - scored.size());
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
        int wounds = Wounding.strike(battle, unit, loadout.blow(attacker.seat()), taken, unit == target);
        if (!attack.getReaction()) {
            shake(unit, Rule.STUN, Status.STATUS_STUNNED);
            shake(unit, Rule.SUPPRESSIVE, Status.STATUS_SUPPRESSED);
            if (wounds > 0) {
                shake(unit, Rule.PINNING, Status.STATUS_PINNED);
                shake(unit, Rule.PANIC, Status.STATUS_ROUTED);
            }
        }
    }

    private void shake(UnitCard unit, Rule rule, Status status) {
        if (loadout.rules().has(rule)) {
            Morale.require(battle, unit, status, loadout.rules().x(rule), rule.title());
        }
    }

    private void noteBystander(UnitCard unit) {
        Attack now = battle.get(attackId).getAttack();
        if (now.getBystandersList().stream().noneMatch(bystander -> bystander.getUnit() == unit.id())) {
            Attacks.put(
                    battle,
                    attackId,
                    now.toBuilder()
                            .addBystanders(Bystander.newBuilder()
                                    .setUnit(unit.id())
                                    .setSize(battle.standing(unit).size())));
        }
    }
}
