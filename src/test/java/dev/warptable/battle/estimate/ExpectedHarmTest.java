package dev.warptable.battle.estimate;

import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static dev.warptable.proto.battle.Status.STATUS_SUPPRESSED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.warptable.battle.Fight;
import dev.warptable.battle.Squad;
import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.army.SubType;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.assault.EffectiveMeleeWeapon;
import dev.warptable.battle.card.MeleeMode;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.hook.Circumstance;
import dev.warptable.battle.shooting.EffectiveRangedWeapon;
import dev.warptable.battle.state.Battle;
import dev.warptable.proto.battle.Attack;
import dev.warptable.proto.battle.AttackKind;
import dev.warptable.proto.battle.FireGroup;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The estimate against the mean of real attacks, each played from one position with dice of its own seed. */
class ExpectedHarmTest {
    private static final int TRIALS = 150;
    private static final int DICE = 30;

    /** So many that no attack slays, since the estimate leaves out what is lost that way. */
    private static final int WOUNDS = 200;

    private static final int STANDARD_ERRORS = 4;

    private static Squad gun(String profile) {
        return red("a").gun("Gun", "R: 24, FP: " + DICE + ", " + profile);
    }

    private static Squad rifle(String rules) {
        return gun("RS: 4, AP: 5, D: 1, rules: [" + rules + "]");
    }

    private static Squad cannon(String rules) {
        return gun("RS: 8, D: 2, rules: [" + rules + "]");
    }

    private static Squad soldier() {
        return blue("b").wounds(WOUNDS).stat(Stat.SAV, 3);
    }

    private static Squad tank() {
        return blue("b").vehicle().wounds(WOUNDS);
    }

    static Stream<Arguments> shots() {
        return Stream.of(
                Arguments.of("plain", rifle(""), soldier()),
                Arguments.of("snap shots", rifle("").under(STATUS_SUPPRESSED), soldier()),
                Arguments.of(
                        "Rending",
                        rifle("Rending (5+), Breaching (6+)"),
                        soldier().stat(Stat.T, 6)),
                Arguments.of("Breaching", rifle("Breaching (5+)"), soldier().stat(Stat.INV, 5)),
                Arguments.of("Shred", rifle("Shred (5+)"), soldier()),
                Arguments.of("Poisoned", rifle("Poisoned (3+)"), soldier().stat(Stat.T, 7)),
                Arguments.of(
                        "Poisoned on a Walker",
                        rifle("Poisoned (3+)"),
                        soldier().stat(Stat.T, 8).is(ModelType.WALKER)),
                Arguments.of("Feel No Pain", cannon(""), soldier().rule("Feel No Pain (5+)")),
                Arguments.of("Eternal Warrior", cannon("Shred (5+)"), soldier().rule("Eternal Warrior (2)")),
                Arguments.of("Bypass", rifle("Bypass (6+)"), soldier().rule("Feel No Pain (4+)")),
                Arguments.of(
                        "Murderous",
                        gun("RS: 8, D: 3, rules: [Murderous (5+)]"),
                        soldier().rule("Eternal Warrior (2)")),
                Arguments.of(
                        "wound rolls that always fail",
                        cannon(""),
                        soldier().stat(Stat.SAV, 6).rule("Promethean Endurance")),
                Arguments.of(
                        "a defender that weakens the shot",
                        rifle(""),
                        soldier().stat(Stat.SAV, 6).rule("The Gorgon's Scales")),
                Arguments.of("halved damage", gun("RS: 8, D: 3"), soldier().rule("Karceri Battle Shield")),
                Arguments.of(
                        "survival rolls",
                        rifle(""),
                        blue("b").count(DICE).spaced(0.9).rule("Born Survivor")),
                Arguments.of(
                        "saves against glances",
                        gun("RS: 6, D: 1"),
                        tank().is(SubType.SUPER_HEAVY).facing(270).rule("Ion Shield")),
                Arguments.of(
                        "a model that is wounded first",
                        rifle(""),
                        soldier()
                                .stat(Stat.T, 6)
                                .rule("Rapier Section")
                                .and("gunner")
                                .count(2)
                                .rule("Rapier Section")),
                Arguments.of("critical skill", rifle("").stat(Stat.BS, 8), soldier()),
                Arguments.of("unerring skill", rifle("").stat(Stat.BS, 10), soldier()),
                Arguments.of(
                        "a squad",
                        cannon("Breaching (4+)"),
                        blue("b").count(DICE).spaced(0.9).stat(Stat.SAV, 3)),
                Arguments.of("a vehicle", cannon("Armourbane"), tank().stat(Stat.INV, 6)),
                Arguments.of(
                        "Armour-breaker",
                        cannon("Armourbane, Armour-breaker (4+)"),
                        tank().rule("Eternal Warrior (2)")),
                Arguments.of(
                        "glances",
                        gun("RS: 6, D: 1"),
                        tank().is(SubType.SUPER_HEAVY).rule("Third-Line")));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource
    void shots(String name, Squad attacker, Squad target) {
        Fight fight = battle(attacker, target).toStage("shooting.SELECT");
        Battle battle = fight.inspect();
        ModelCard model = battle.lineup().model(fight.modelId("a"));
        var weapon = EffectiveRangedWeapon.of(
                battle,
                Attack.newBuilder()
                        .setTarget(fight.id("b"))
                        .setKind(AttackKind.ATTACK_KIND_SHOOTING)
                        .build(),
                FireGroup.newBuilder()
                        .setProfile(model.guns().get(0).modes().get(0).number()),
                model);
        assertAgrees(ExpectedHarm.ofShots(weapon), fight, trial -> trial.shootOut("a", "b"));
    }

    @ParameterizedTest
    @CsvSource({"'',4", "Shred (5+),5", "'Rending (6+), Breaching (6+)',3", "Critical Hit (5+),4"})
    void blows(String rules, int skill) {
        assertBlowsAgree(
                red("a").stat(Stat.A, DICE).stat(Stat.WS, skill).sword(rules),
                soldier().rule("Feel No Pain (6+)"));
    }

    @Test
    void blowsThatHitWithNoRollAndRollForDamage() {
        assertBlowsAgree(
                red("a").gear("Breacher charges"), soldier().stat(Stat.SAV, 6).trait("Building"));
    }

    private static void assertBlowsAgree(Squad attacker, Squad target) {
        Fight fight =
                battle(attacker, target.stat(Stat.A, 0).inCombat(), red("idle").at(5, 5));
        Battle battle = fight.inspect();
        ModelCard model = battle.lineup().model(fight.modelId("a"));
        MeleeMode sword = model.meleeWeapons().get(0).mode();
        RuleContext context = RuleContext.of(battle, model, sword)
                .against(battle.lineup().unit(fight.id("b")))
                .during(Circumstance.MELEE);
        assertAgrees(
                ExpectedHarm.ofBlows(new EffectiveMeleeWeapon(context, sword)),
                fight,
                trial -> trial.passUntil(now -> now.events().stream()
                        .anyMatch(event -> event.getBattle().hasCombatResolved())));
    }

    private static void assertAgrees(double estimate, Fight fight, UnaryOperator<Fight> attack) {
        double sum = 0;
        double squares = 0;
        for (int seed = 0; seed < TRIALS; seed++) {
            int lost = attack.apply(fight.withSeededDice(seed)).events().stream()
                    .mapToInt(event -> event.getBattle().getWoundTaken().getLost()
                            - event.getBattle().getRestored().getWounds())
                    .sum();
            sum += lost;
            squares += lost * lost;
        }
        double mean = sum / TRIALS;
        double error = Math.sqrt((squares / TRIALS - mean * mean) / TRIALS);
        assertThat(mean).isPositive();
        assertThat(estimate).isCloseTo(mean, within(STANDARD_ERRORS * error));
    }
}
