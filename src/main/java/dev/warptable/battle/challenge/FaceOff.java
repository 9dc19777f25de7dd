package dev.warptable.battle.challenge;

import dev.warptable.battle.rules.bound.BoundRule;
import dev.warptable.battle.rules.entry.Gambit;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.rules.hook.Step;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Rolls;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.engine.flow.Procedure;
import dev.warptable.proto.battle.ChallengeStepKind;
import dev.warptable.proto.battle.Combat;
import dev.warptable.proto.battle.Duration;
import dev.warptable.proto.battle.GambitPart;
import dev.warptable.proto.battle.RollKind;
import dev.warptable.proto.battle.Topic;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The start of a round, in which the duellists choose their Gambits, openly and one after the other. */
final class FaceOff {
    /** One duellist's choice. */
    static final Procedure<Battle> PROCEDURE = new Procedure<Battle>("gambit")
            .stage("ROLL", (battle, model) -> roll(DuelSide.of(battle, model)))
            .decision(
                    "CHOOSE",
                    (battle, model, offers) -> ask(DuelSide.of(battle, model), offers),
                    (battle, model, choice) -> choose(DuelSide.of(battle, model), choice),
                    (battle, model) -> choose(DuelSide.of(battle, model), null))
            .decision(
                    "BAR",
                    (battle, model, offers) -> askBar(DuelSide.of(battle, model), offers),
                    (battle, model, choice) -> bar(DuelSide.of(battle, model), choice),
                    (battle, model) -> bar(DuelSide.of(battle, model), null))
            .decision(
                    "FIRE",
                    (battle, model, offers) ->
                            DuelFire.onChoosing(battle, model).ask(offers),
                    (battle, model, choice) ->
                            DuelFire.onChoosing(battle, model).fire(choice),
                    (battle, model) -> DuelFire.onChoosing(battle, model).fire(null))
            .stage("TALLY", (battle, model) -> Exchange.tally(DuelSide.of(battle, model)));

    private FaceOff() {}

    /** The challenger chooses first, and in later rounds whoever has the Advantage. */
    static void begin(Duel duel) {
        Battle battle = duel.battle();
        DuelSide first = Objects.requireNonNullElse(duel.advantage(), duel.side(0));
        List<DuelSide> sides = List.of(first, first.foe());
        battle.effects().expire(Duration.DURATION_ROUND);
        sides.forEach(FaceOff::carryOver);
        if (!first.context().may(Permission.TAKE_ADVANTAGE)
                && first.foe().context().may(Permission.TAKE_ADVANTAGE)) {
            first = first.foe();
        }
        first.update(state -> state.setChoosesFirst(true));
        Combat combat = duel.melee().state();
        duel.melee()
                .put(combat.toBuilder()
                        .setRound(combat.getRound() + 1)
                        .clearStrikes()
                        .clearAdvantage());
        duel.inOrder()
                .forEach(side -> battle.flow().call(PROCEDURE, side.model().id()));
    }

    /** Brings in what the last round's Gambit leaves for this one, and forgets the rest of that round. */
    private static void carryOver(DuelSide side) {
        Gambits gambits = new Gambits(side);
        Optional<BoundRule> last = gambits.chosen();
        last.ifPresent(rule -> gambits.give(rule, GambitPart.GAMBIT_PART_NEXT_ROUND));
        String kept = last.filter(rule -> !Gambits.terms(rule).keptWhile().isEmpty()
                        && side.context().meets(Gambits.terms(rule).keptWhile(), List.of()))
                .map(BoundRule::key)
                .orElse("");
        side.update(state -> state.setGambit(kept)
                .clearChoosesFirst()
                .clearBarred()
                .clearRolledFor()
                .clearOpenedWithWound()
                .clearCheatedDeath());
    }

    private static void roll(DuelSide side) {
        if (!side.duel().isOn()) {
            side.battle().flow().stop();
            return;
        }
        Gambits gambits = new Gambits(side);
        for (BoundRule rule : gambits.all()) {
            int face = Gambits.terms(rule).roll();
            if (face > 0
                    && gambits.whyUnmet(rule) == null
                    && Rolls.test(side.battle(), RollKind.ROLL_KIND_POWER, side.unit(), face, rule.source())) {
                side.update(state -> state.addRolledFor(rule.key()));
            }
        }
    }

    private static boolean isDelegated(DuelSide side) {
        return side.battle().delegates(side.seat(), Topic.TOPIC_GAMBITS);
    }

    private static void ask(DuelSide side, Offers offers) {
        Gambits gambits = new Gambits(side);
        if (isDelegated(side) || gambits.forced().isPresent()) {
            return;
        }
        offers.ask(
                side.seat(),
                "Choose a Gambit for " + side.model().title() + "."
                        + new Gambits(side.foe())
                                .chosen()
                                .map(rule -> " Its opponent has chosen " + rule.source() + ".")
                                .orElse(""));
        for (BoundRule rule : gambits.all()) {
            String verb = Gambit.VERB_PREFIX + rule.key();
            if (offers.allows(verb, side.model().id(), gambits.whyNot(rule))) {
                offers.add(verb, side.model().id(), rule.source());
            }
        }
    }

    /** The choice is null when there was nothing to ask. */
    private static void choose(DuelSide side, @Nullable Choice choice) {
        Gambits gambits = new Gambits(side);
        Optional<BoundRule> rule = choice == null
                ? gambits.forced().or(() -> gambits.open().stream().findFirst())
                : Optional.of(gambits.ofVerb(choice.verb()));
        rule.ifPresent(chosen -> {
            gambits.choose(chosen);
            side.fire(Step.CHOOSING_A_GAMBIT);
        });
    }

    /** The opponent's own Gambits come first, as the likeliest to be missed. */
    private static List<BoundRule> barrable(DuelSide side) {
        Gambits theirs = new Gambits(side.foe());
        if (!side.context().may(Permission.BAR_GAMBIT) || theirs.forced().isPresent()) {
            return List.of();
        }
        return theirs.all().stream()
                .filter(rule -> theirs.whyUnmet(rule) == null
                        && !rule.key().equals(side.state().getGambit()))
                .sorted(Comparator.comparing(rule -> Gambits.terms(rule).common()))
                .toList();
    }

    private static void askBar(DuelSide side, Offers offers) {
        if (!isDelegated(side)) {
            offers.ask(side.seat(), "Which Gambit may " + side.foe().model().title() + " not choose?");
            barrable(side)
                    .forEach(rule -> offers.add(
                            Gambit.BAR_PREFIX + rule.key(), side.model().id(), "Bar " + rule.source()));
        }
    }

    private static void bar(DuelSide side, @Nullable Choice choice) {
        Optional<BoundRule> barred = choice == null
                ? barrable(side).stream().findFirst()
                : Optional.of(new Gambits(side.foe()).ofVerb(choice.verb()));
        barred.ifPresent(rule -> {
            side.foe().update(state -> state.setBarred(rule.key()));
            side.foe().report(ChallengeStepKind.CHALLENGE_STEP_KIND_GAMBIT_BARRED, rule.source());
        });
    }
}
