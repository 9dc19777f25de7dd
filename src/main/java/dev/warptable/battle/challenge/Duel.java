package dev.warptable.battle.challenge;

import dev.warptable.battle.assault.Melee;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.rules.ModifiedStat;
import dev.warptable.battle.state.Battle;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.ChallengeStep;
import dev.warptable.proto.battle.ChallengeStepKind;
import dev.warptable.proto.battle.Combat;
import dev.warptable.proto.battle.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A view of a combat's challenge. */
record Duel(Melee melee) {
    /** The cause is the rule or the Gambit that the step is about, or empty. */
    static void report(Battle battle, ChallengeStepKind kind, ModelCard model, String cause) {
        battle.emit(BattleEvent.newBuilder()
                .setChallenge(ChallengeStep.newBuilder()
                        .setKind(kind)
                        .setModel(model.id())
                        .setCause(cause)));
    }

    Battle battle() {
        return melee.battle();
    }

    /** The challenger is 0, and whoever accepted is 1. */
    DuelSide side(int index) {
        return new DuelSide(this, index);
    }

    /** Whoever chooses its Gambit first in this round, and then the other. */
    List<DuelSide> inOrder() {
        int first = side(1).state().getChoosesFirst() ? 1 : 0;
        return List.of(side(first), side(1 - first));
    }

    /** Null until the Focus step has settled it. */
    @Nullable
    DuelSide advantage() {
        int model = melee.state().getAdvantage();
        return model == 0 ? null : side(model == side(0).model().id() ? 0 : 1);
    }

    /** Whether both are still on the table. */
    boolean isOn() {
        return battle().isPresent(side(0).model()) && battle().isPresent(side(1).model());
    }

    /** Adds to the score of the model's side in the combat. */
    void award(ChallengeStepKind kind, ModelCard model, ModifiedStat points) {
        Combat combat = melee.state();
        melee.put(combat.toBuilder().setPoints(model.seat(), combat.getPoints(model.seat()) + points.value()));
        battle().emit(BattleEvent.newBuilder()
                .setChallenge(ChallengeStep.newBuilder()
                        .setKind(kind)
                        .setModel(model.id())
                        .setPoints(points.value())
                        .addAllParts(points.modifiers())));
    }

    /** Ends all that lasted for the challenge, and notes who fought in it, if it was accepted. */
    void close() {
        Combat combat = melee.state();
        if (combat.getDuellistsCount() == 0) {
            return;
        }
        battle().effects().expire(Duration.DURATION_ROUND);
        battle().effects().expire(Duration.DURATION_CHALLENGE);
        Set<Integer> fought = new LinkedHashSet<>(combat.getFoughtList());
        if (combat.getDuellistsCount() > 1) {
            fought.addAll(combat.getDuellistsList());
        }
        melee.put(combat.toBuilder()
                .clearFought()
                .addAllFought(fought)
                .clearDuellists()
                .clearDuelWounds()
                .clearDuel()
                .clearRound()
                .clearAdvantage()
                .clearStrikes()
                .clearNamed()
                .clearStoodAside());
    }
}
