package dev.warptable.d20;

import static dev.warptable.engine.Commands.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.engine.Audience;
import dev.warptable.engine.Commands;
import dev.warptable.engine.MatchState;
import dev.warptable.engine.Views;
import dev.warptable.engine.dice.KeyedDice;
import dev.warptable.proto.Command;
import dev.warptable.proto.Decision;
import dev.warptable.proto.Event;
import dev.warptable.proto.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

class SecrecyTest {
    private static final List<String> POWERS =
            List.of("Fireball", "Haste", "Slow", "Heroism", "Nullify", "Magic Missile", "Acid Arrow", "Fire Shield");

    /** Both sides play at random, with the same dice, in two matches whose game master has different secrets. */
    @Property(tries = 40, shrinking = ShrinkingMode.OFF)
    void matchesThatDifferOnlyInOneSidesSecretsLookAlikeToTheOtherUntilAPowerIsRevealed(@ForAll long seed) {
        var one = heard(seed, seed + 1);
        var other = heard(seed, seed + 2);
        assertThat(one).hasSizeGreaterThan(1).isEqualTo(other);
    }

    // The rolls of a cast cannot go either way by its level: Ada's powercraft always fails, and the foe always holds
    // on.
    private static List<Step> heard(long seed, long secrets) {
        var secret = new SplittableRandom(secrets);
        String prepared = IntStream.range(0, 4)
                .mapToObj(i -> POWERS.get(secret.nextInt(POWERS.size())))
                .collect(Collectors.joining(", "));
        var ada = Person.psyker("Ada", 0, "arcane", 5, "Nullify x2")
                .with("weapons: [Blade], skills: {powercraft: 1, psychic sense: 60}")
                .with("features: [{name: Doubt, bonuses: [{to: [powercraft], amount: -20}]}]");
        var foe = Person.psyker("Foe", 1, "arcane", 20, prepared)
                .foe()
                .with("skills: {concentration: %d, psychic sense: %d}"
                        .formatted(80 + secret.nextInt(20), 60 + secret.nextInt(20)));
        var referee = Bout.referee("", ada, foe);
        var random = new SplittableRandom(seed);
        var dice = KeyedDice.seeded(seed);
        var state = MatchState.empty(2);
        var outcome = referee.begin(dice);
        List<Step> heard = new ArrayList<>();
        while (heard.size() < 60) {
            state = state.apply(outcome);
            var view = Views.of(outcome.getStep(), 1);
            if (state.isOver() || view.getEventsList().stream().anyMatch(SecrecyTest::revealsTheFoesPower)) {
                heard.add(Step.newBuilder()
                        .addAllEvents(view.getEventsList().stream()
                                .takeWhile(event -> !revealsTheFoesPower(event))
                                .toList())
                        .build());
                return heard;
            }
            heard.add(view);
            var decision = state.decision();
            outcome = referee.play(state, decision.getSeat(), pick(decision, random, secret), dice);
        }
        return heard;
    }

    private static boolean revealsTheFoesPower(Event event) {
        return event.getD20().hasManifested()
                && event.getD20().getWho().getName().equals("Foe");
    }

    /** What can be seen of a choice comes from the shared stream; which power it is comes from the secret one. */
    private static Command pick(Decision decision, SplittableRandom shared, SplittableRandom secret) {
        var wanted = decision.getSeat() == Bout.GM
                ? List.of("cast/", "ready/counter", "end-turn")
                : List.of("ready/", "identify", "counter/", "opportunity", "attack", "end-turn", "pass");
        int first = shared.nextInt(wanted.size());
        for (int i = 0; i < wanted.size(); i++) {
            String verb = wanted.get((first + i) % wanted.size());
            var options = decision.getOptionsList().stream()
                    .filter(option -> option.getId().startsWith(verb))
                    .toList();
            if (!options.isEmpty()) {
                return Commands.answer(
                        decision,
                        options.get((verb.equals("cast/") ? secret : shared).nextInt(options.size()))
                                .getId());
            }
        }
        return Commands.timeout(decision);
    }

    @Test
    void aPlayerOnAnotherSideLearnsNeitherThePowerNorItsDcUntilItIsIdentified() {
        var bout = Bout.of(Person.ada("Haste"), Person.psyker("Bo", 5, "arcane", 5, "Haste, Slow"), Person.foe(30));
        bout.intervene(Bout.GM, "side", bout.who("figure", "Bo"), text("side", "rivals"))
                .act("ready/counter")
                .until("Bo");
        bout.dice(20).cast("arcane/haste", Bout.DEFENSIVELY);
        assertThat(bout.story(2)).contains("It is Haste", "The DC was 18");
        assertThat(bout.story(1) + bout.story(Audience.SPECTATOR)).doesNotContain("Haste", "Slow", "DC");
        assertThat(bout.dice(8).act("identify").story(1))
                .contains("Bo is casting Haste")
                .doesNotContain("Slow");
    }
}
