package dev.warptable.battle.harm;

import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.army.Rule;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.SpecialRules;
import dev.warptable.battle.field.LineOfSight;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.CurrentStats;
import dev.warptable.battle.state.Rolls;
import dev.warptable.proto.battle.BattleEntity;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.Damage;
import dev.warptable.proto.battle.Model;
import dev.warptable.proto.battle.Reroll;
import dev.warptable.proto.battle.Wound;
import dev.warptable.proto.battle.WoundTaken;
import dev.warptable.proto.table.Roll;
import java.util.ArrayList;
import java.util.List;

/** Works through some wounds, model by model: one save, then one mitigation roll, then the loss. */
public final class Saves {
    private final Battle battle;
    private final Damage damage;
    private int next;
    private int unsaved;
    private boolean overkill;
    private List<Roll.Builder> rolls = new ArrayList<>();

    public Saves(Battle battle, Damage damage) {
        this.battle = battle;
        this.damage = damage;
    }

    boolean hasWoundsLeft() {
        return next < damage.getWoundsCount();
    }

    int unsaved() {
        return unsaved;
    }

    /** Whether the last model slain took more damage than it had wounds. */
    boolean wasOverkill() {
        return overkill;
    }

    /** The model takes wounds until it falls or none is left. Damage beyond its last wound is lost. */
    public boolean slays(ModelCard model) {
        Model state = battle.state(model);
        SpecialRules rules = CurrentStats.rules(battle, model);
        int cover = damage.getShooting() && !damage.getInvulnerableOnly() ? LineOfSight.cover(battle, model) : 0;
        int left = state.getWounds();
        int first = next;
        int saved = 0;
        int shieldsLost = state.getVoidShieldsLost();
        int shields = isShot() && model.is(ModelType.VEHICLE) ? rules.x(Rule.VOID_SHIELDS) : 0;
        rolls = new ArrayList<>();
        while (left > 0 && hasWoundsLeft()) {
            Wound wound = damage.getWounds(next++);
            if (shieldsLost < shields) {
                shieldsLost++;
                saved++;
            } else if ((!damage.getUnsaveable() && save(model, wound, cover)) || mitigate(model, rules)) {
                saved++;
            } else {
                unsaved++;
                int loss = Math.min(wound.getDamage(), Math.max(1, wound.getDamage() - rules.x(Rule.ETERNAL_WARRIOR)));
                overkill = loss > left;
                left = Math.max(0, left - loss);
            }
        }
        if (left != state.getWounds() || shieldsLost != state.getVoidShieldsLost()) {
            battle.put(model, state.toBuilder().setWounds(left).setVoidShieldsLost(shieldsLost));
        }
        List<Roll> made = new ArrayList<>(rolls.size());
        rolls.forEach(roll -> made.add(roll.build()));
        battle.emit(
                BattleEvent.newBuilder()
                        .setWoundTaken(WoundTaken.newBuilder()
                                .setModel(model.id())
                                .setWounds(next - first)
                                .setSaved(saved)
                                .setLost(state.getWounds() - left)
                                .setLeft(left)),
                made);
        return left == 0;
    }

    private boolean save(ModelCard model, Wound wound, int coverSave) {
        int ap = wound.getArmourPenetration();
        boolean pierced = damage.getInvulnerableOnly() || (ap != 0 && ap <= model.base(Stat.SAV));
        int armour = pierced ? SpecialRules.NEVER : orNever(model.base(Stat.SAV));
        int invulnerable = invulnerable(model);
        int best = Math.min(armour, Math.min(invulnerable, orNever(coverSave)));
        String label = best == armour ? "armour save" : best == invulnerable ? "invulnerable save" : "cover save";
        return roll(model, best, label)
                || (battle.effects().reroll(battle.unitOf(model), Reroll.REROLL_SAVES) && roll(model, best, label));
    }

    /** Overwatch too, though it allows no cover. */
    private boolean isShot() {
        return damage.getShooting() || damage.getAttack() != 0;
    }

    private int invulnerable(ModelCard model) {
        int save = CurrentStats.invulnerable(battle, model);
        if (model.rules().has(Rule.SHOCK_RAM)
                && !battle.loose(BattleEntity::hasRam).isEmpty()) {
            return Math.min(save, Rolls.D6);
        }
        if (damage.getMelee()) {
            return Math.min(save, model.rules().on(Rule.PARRY));
        }
        return isShot() && save < SpecialRules.NEVER && model.rules().has(Rule.PHASED_REFRACTOR_SHIELDS)
                ? Math.max(2, save - 1)
                : save;
    }

    private int shrouded(SpecialRules rules) {
        boolean shrouded = damage.getShooting()
                && rules.has(Rule.SHROUDED)
                && damage.getExposure() < Rolls.D6
                && !rules.has(Rule.SEARCHLIGHT);
        return shrouded ? Math.min(Rolls.D6, rules.on(Rule.SHROUDED) + damage.getExposure()) : SpecialRules.NEVER;
    }

    private boolean mitigate(ModelCard model, SpecialRules rules) {
        if (damage.getInvulnerableOnly()) {
            return false;
        }
        int feelNoPain = rules.on(Rule.FEEL_NO_PAIN);
        int shrouded = shrouded(rules);
        return roll(
                model,
                Math.min(feelNoPain, shrouded),
                (shrouded < feelNoPain ? Rule.SHROUDED : Rule.FEEL_NO_PAIN).title());
    }

    private static int orNever(int save) {
        return save == 0 ? SpecialRules.NEVER : save;
    }

    private boolean roll(ModelCard model, int target, String label) {
        if (target >= SpecialRules.NEVER) {
            return false;
        }
        Roll.Builder last = rolls.isEmpty() ? null : rolls.get(rolls.size() - 1);
        if (last == null || last.getTarget() != target || !last.getLabel().equals(label)) {
            last = Rolls.start(model.seat(), target).setLabel(label);
            rolls.add(last);
        }
        return Rolls.passes(Rolls.add(battle, last), target);
    }
}
