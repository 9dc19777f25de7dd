package dev.warptable.d100.harm;

import dev.warptable.d100.check.TestScore;
import dev.warptable.d100.pack.Ability;
import dev.warptable.d100.pack.ConditionFlag;
import dev.warptable.d100.pack.ModifierTarget;
import dev.warptable.d100.pack.SheetValue;
import dev.warptable.d100.sheet.Actor;
import dev.warptable.d100.sheet.Conditions;
import dev.warptable.d100.sheet.Game;
import dev.warptable.encounter.setup.NamedEnum;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.engine.flow.Procedure;
import dev.warptable.proto.d100.D100Entity;
import dev.warptable.proto.d100.D100Event;
import dev.warptable.proto.d100.Tested;
import dev.warptable.proto.d100.Trial;
import dev.warptable.proto.encounter.Effect;
import dev.warptable.proto.encounter.Who;
import dev.warptable.proto.table.Modifier;
import dev.warptable.proto.table.Roll;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Rolls percentile tests. One is rolled by {@link #begin}, may be changed by Fate, and is read by {@link #finish} in a
 * later stage.
 */
public final class PercentileTests {
    public static final Procedure<Game> FATE =
            new Procedure<Game>("test").decision("FATE", PercentileTests::offerFate, PercentileTests::spendFate);

    private PercentileTests() {}

    /** Rolls a test, and returns its id. The boosts are what else the test counts as, such as an attack. */
    public static int begin(
            Actor actor, Ability ability, String purpose, List<Modifier> given, ModifierTarget... boosts) {
        Trial.Builder trial = prepare(actor, ability, given, actor.conditions().use(kinds(ability, boosts)));
        roll(actor, trial.setPurpose(purpose));
        Game game = actor.game();
        int id = game.open(D100Entity.newBuilder().setTrial(trial));
        if (actor.get(SheetValue.FATE) > 0) {
            game.flow().call(FATE, id);
        }
        return id;
    }

    /** The test as it would be rolled now. It changes nothing. */
    public static Trial preview(Actor actor, Ability ability, List<Modifier> given, ModifierTarget... boosts) {
        return prepare(actor, ability, given, actor.conditions().modifiers(kinds(ability, boosts)))
                .build();
    }

    private static List<NamedEnum> kinds(Ability ability, ModifierTarget... boosts) {
        List<NamedEnum> kinds = new ArrayList<>(List.of(ModifierTarget.ALL_TESTS, ability.characteristic()));
        if (ability.isSkill()) {
            kinds.add(ability);
        }
        kinds.addAll(List.of(boosts));
        return kinds;
    }

    private static Trial.Builder prepare(Actor actor, Ability ability, List<Modifier> given, List<Modifier> own) {
        List<Modifier> modifiers = Stream.concat(given.stream(), own.stream())
                .filter(modifier -> modifier.getAmount() != 0)
                .toList();
        return Trial.newBuilder()
                .setFigure(actor.id())
                .setName(ability.title())
                .setTarget(TestScore.target(actor.abilities().value(ability), Conditions.sum(modifiers)))
                .addAllModifiers(modifiers)
                .setExtraDegrees((actor.abilities().unnatural(ability.characteristic()) + 1) / 2);
    }

    /** Rolls a test that has its name and target, and tells of it. */
    static TestScore roll(Game game, int audience, int seat, Who who, Trial.Builder trial) {
        Roll roll = game.encounter().throwDice(audience, seat, 1, TestScore.DIE);
        TestScore score = score(trial.setRoll(roll.getDice(0)).build());
        Tested.Builder tested = Tested.newBuilder()
                .setName(trial.getName())
                .setPurpose(trial.getPurpose())
                .setPassed(score.passed())
                .setDegrees(score.degrees());
        game.tell(
                audience,
                D100Event.newBuilder().setWho(who).setTested(tested),
                roll.toBuilder()
                        .setTarget(trial.getTarget())
                        .addAllModifiers(trial.getModifiersList())
                        .setUnder(true)
                        .build());
        return score;
    }

    private static void roll(Actor actor, Trial.Builder trial) {
        roll(actor.game(), actor.audience(), actor.seat(), actor.who(), trial);
    }

    private static TestScore score(Trial trial) {
        return TestScore.of(trial.getTarget(), trial.getRoll(), trial.getExtraDegrees());
    }

    public static TestScore finish(Game game, int id) {
        Trial trial = game.action(id).getTrial();
        game.close(id);
        Actor actor = game.actor(trial.getFigure());
        TestScore score = score(trial);
        Effect tiring = score.isDouble() ? actor.conditions().find(ConditionFlag.TIRES_ON_DOUBLES) : null;
        if (tiring != null) {
            Vitals.change(actor, SheetValue.FATIGUE, tiring.getStrength() / 2);
        }
        return score;
    }

    private static void offerFate(Game game, int id, Offers offers) {
        Trial trial = game.action(id).getTrial();
        Actor actor = game.actor(trial.getFigure());
        if (actor.get(SheetValue.FATE) == 0 || actor.isGone()) {
            return;
        }
        TestScore score = score(trial);
        offers.asReaction(true);
        actor.ask(
                offers,
                actor.name() + (score.passed() ? " passes " : " fails ") + trial.getName() + " with " + trial.getRoll()
                        + " against " + trial.getTarget() + ". Spend a Fate point (" + actor.get(SheetValue.FATE)
                        + " left)?");
        offers.add("keep", 0, "Keep the roll");
        offers.add("re-roll", 0, "Re-roll");
        if (offers.allows("add-degree", 0, score.passed() ? null : "Only a passed test can gain a degree.")) {
            offers.add("add-degree", 0, "Add a degree of success");
        }
    }

    private static void spendFate(Game game, int id, Choice choice) {
        Trial.Builder trial = game.action(id).getTrial().toBuilder();
        Actor actor = game.actor(trial.getFigure());
        if (choice.verb().equals("re-roll")) {
            Vitals.spendFate(actor, "re-roll");
            roll(actor, trial);
        } else if (choice.verb().equals("add-degree")) {
            Vitals.spendFate(actor, "add a degree of success");
            trial.setExtraDegrees(trial.getExtraDegrees() + 1);
        }
        game.put(id, D100Entity.newBuilder().setTrial(trial));
    }
}
