package dev.warptable.battle.harm;

import dev.warptable.battle.rules.ModifiedStat;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.Triggers;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.battle.rules.hook.Step;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Rolls;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.HitsRolled;
import dev.warptable.proto.table.Roll;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** What one group's dice must show to hit, and to hit critically. */
public record HitTest(RuleContext context, ModifiedStat target, ModifiedStat critical) {
    /** The faces are those that skill alone needs. */
    public static HitTest of(RuleContext context, int target, int critical) {
        return new HitTest(
                context, context.explain(Quantity.HIT_ROLL, target), context.explain(Quantity.CRITICAL_ROLL, critical));
    }

    /** The rule by which a miss is rolled once more, or null. */
    public @Nullable String rerolledBy() {
        return context.allowedBy(Permission.REROLL_HITS);
    }

    /** The rule by which every attack hits with no roll, and so sets off no rule of its die; or null. */
    public @Nullable String automaticBy() {
        return context.allowedBy(Permission.HIT_AUTOMATICALLY);
    }

    /** False where skill gives no chance at all, so that every shot misses unrolled and sets off no rule. */
    public boolean needsRoll() {
        return target.base() < Rolls.NEVER;
    }

    /** The hit that the face scores, or null for a miss. */
    public @Nullable Hit hitOn(int face) {
        return Rolls.passes(face, target.value()) ? new Hit(face, face >= critical.value()) : null;
    }

    /**
     * Rolls and reports the dice, and sets off what follows a hit roll.
     *
     * @param unerring every die counts as a 6, with no roll
     * @param deferred the target's casualties are removed later
     * @param onFace is told of each die
     */
    public List<Hit> roll(HitsRolled.Builder event, boolean unerring, boolean deferred, IntConsumer onFace) {
        Battle battle = context.battle();
        String automaticBy = automaticBy();
        if (automaticBy != null) {
            battle.emit(BattleEvent.newBuilder()
                    .setHits(event.setHits(event.getShots()).setAutomaticBy(automaticBy)));
            return Hit.plain(event.getShots());
        }
        Roll.Builder roll =
                Rolls.start(Objects.requireNonNull(context.self().unit()).seat(), target.value(), target.modifiers());
        String rerolledBy = rerolledBy();
        List<Hit> hits = new ArrayList<>(event.getShots());
        int highest = 0;
        int criticals = 0;
        for (int i = 0; needsRoll() && i < event.getShots(); i++) {
            int face = unerring ? Rolls.D6 : Rolls.add(battle, roll, rerolledBy != null);
            Hit hit = hitOn(face);
            if (hit != null) {
                hits.add(hit);
                criticals += hit.critical() ? 1 : 0;
            }
            onFace.accept(face);
            highest = Math.max(highest, face);
        }
        if (criticals > 0) {
            event.setCriticals(criticals).setCriticalBy(critical.lastSource());
        }
        if (rerolledBy != null && roll.getDiceCount() > event.getShots()) {
            event.setRerolledBy(rerolledBy);
        }
        battle.emit(
                BattleEvent.newBuilder().setHits(event.setHits(hits.size())),
                roll.getDiceCount() == 0 ? List.of() : List.of(roll.build()));
        if (highest > 0) {
            Triggers.fire(context.withDice(highest, 0), Step.HIT_ROLLS, 0, 1, deferred, List.of());
        }
        return hits;
    }
}
