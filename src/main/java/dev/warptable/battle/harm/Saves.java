package dev.warptable.battle.harm;

import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.field.LineOfSight;
import dev.warptable.battle.rules.ClauseSearch;
import dev.warptable.battle.rules.ModifiedStat;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Rolls;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.Damage;
import dev.warptable.proto.battle.Model;
import dev.warptable.proto.battle.Wound;
import dev.warptable.proto.battle.WoundTaken;
import dev.warptable.proto.table.Modifier;
import dev.warptable.proto.table.Roll;
import java.util.ArrayList;
import java.util.List;

/** Works through some wounds, model by model: one save, then one mitigation roll, then the loss. */
public final class Saves {
    private final Battle battle;
    private final Damage damage;
    private final RuleContext attacker;
    private int next;
    private int unsaved;
    private boolean overkill;
    private List<Roll.Builder> rolls = new ArrayList<>();

    public Saves(Battle battle, Damage damage) {
        this.battle = battle;
        this.damage = damage;
        this.attacker = DamageOrigins.read(battle, damage.getOrigin());
    }

    /** The context of whoever caused the wounds, against no unit yet. */
    RuleContext attacker() {
        return attacker;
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
        RuleContext context = attacker.against(model).reversed();
        SaveTest test = SaveTest.of(
                context, damage.getShooting() ? LineOfSight.cover(battle, model) : 0, damage.getInvulnerableOnly());
        int left = state.getWounds();
        int first = next;
        int saved = 0;
        int ignored = state.getWoundsIgnored();
        ModifiedStat ignorable = context.explain(Quantity.WOUNDS_IGNORED, 0);
        WoundTaken.Builder event = WoundTaken.newBuilder();
        rolls = new ArrayList<>();
        while (left > 0 && hasWoundsLeft()) {
            Wound wound = damage.getWounds(next++);
            if (ignored < ignorable.value()) {
                ignored++;
                saved++;
            } else if ((!damage.getUnsaveable() && save(model, test, wound, event)) || mitigate(model, test)) {
                saved++;
            } else {
                unsaved++;
                ModifiedStat loss = test.loss(wound.getDamage());
                overkill = loss.value() > left;
                left = Math.max(0, left - loss.value());
                if (loss.value() != wound.getDamage()) {
                    StatChanges.count(event.getChangesBuilderList(), event::addChanges, "D", loss);
                }
            }
        }
        if (left != state.getWounds() || ignored != state.getWoundsIgnored()) {
            battle.put(model, state.toBuilder().setWounds(left).setWoundsIgnored(ignored));
        }
        List<Roll> made = new ArrayList<>(rolls.size());
        rolls.forEach(roll -> made.add(roll.build()));
        battle.emit(
                BattleEvent.newBuilder()
                        .setWoundTaken(event.setModel(model.id())
                                .setWounds(next - first)
                                .setSaved(saved)
                                .setIgnoredBy(ignored > state.getWoundsIgnored() ? ignorable.lastSource() : "")
                                .setLost(state.getWounds() - left)
                                .setLeft(left)),
                made);
        return left == 0;
    }

    private boolean save(ModelCard model, SaveTest test, Wound wound, WoundTaken.Builder event) {
        ModifiedStat best = test.best(wound);
        if (roll(model, best.value(), best.modifiers(), test.label(wound))) {
            return true;
        }
        String rerolledBy = best.value() < Rolls.NEVER ? test.rerolledBy() : null;
        if (rerolledBy == null) {
            return false;
        }
        event.setRerolledBy(rerolledBy);
        return roll(model, best.value(), best.modifiers(), test.label(wound));
    }

    private boolean mitigate(ModelCard model, SaveTest test) {
        String rule = test.mitigation().lastSource();
        return !rule.isEmpty()
                && roll(
                        model,
                        test.mitigation().value(),
                        ClauseSearch.adjustments(test.context(), Quantity.MITIGATION_ROLL, rule),
                        rule);
    }

    private boolean roll(ModelCard model, int target, List<Modifier> modifiers, String label) {
        if (target >= Rolls.NEVER) {
            return false;
        }
        Roll.Builder last = rolls.isEmpty() ? null : rolls.get(rolls.size() - 1);
        if (last == null || last.getTarget() != target || !last.getLabel().equals(label)) {
            last = Rolls.start(model.seat(), target, modifiers).setLabel(label);
            rolls.add(last);
        }
        return Rolls.passes(Rolls.add(battle, last), target);
    }
}
