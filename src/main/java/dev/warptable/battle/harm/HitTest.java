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
public record HitTest(RuleContext context, ModifiedStat target, int critical) {
    /** The faces are those that skill alone needs. */
    public static HitTest of(RuleContext context, int target, int critical) {
        return new HitTest(
                context, context.explain(Quantity.HIT_ROLL, target), context.value(Quantity.CRITICAL_ROLL, critical));
    }

    public boolean rerolls() {
        return context.may(Permission.REROLL_HITS);
    }

    /** The hit that the face scores, or null for a miss. */
    public @Nullable Hit hitOn(int face) {
        return Rolls.passes(face, target.value()) ? new Hit(face, face >= critical) : null;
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
        Roll.Builder roll = Rolls.start(
                        Objects.requireNonNull(context.self().unit()).seat(), target.value())
                .addAllModifiers(target.modifiers());
        boolean reroll = rerolls();
        List<Hit> hits = new ArrayList<>(event.getShots());
        int highest = 0;
        for (int i = 0; i < event.getShots(); i++) {
            int face = unerring ? Rolls.D6 : Rolls.add(battle, roll, reroll);
            Hit hit = hitOn(face);
            if (hit != null) {
                hits.add(hit);
            }
            onFace.accept(face);
            highest = Math.max(highest, face);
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
