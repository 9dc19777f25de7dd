package dev.warptable.battle.shooting;

import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Scene.scene;
import static dev.warptable.battle.Squad.BLUE;
import static dev.warptable.battle.Squad.RED;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static dev.warptable.proto.battle.Status.STATUS_STUNNED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Fight;
import dev.warptable.battle.Squad;
import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.army.SubType;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.harm.WoundTest;
import dev.warptable.battle.pack.Terrain;
import dev.warptable.engine.Commands;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShootingTest {
    private static Fight fire(Squad attacker, Squad target, Integer... dice) {
        return battle(attacker, target).dice(dice).shootOut("a", "b");
    }

    @ParameterizedTest
    @CsvSource({"1,6,7", "2,5,6", "3,4,6", "4,3,5", "5,2,5", "6,2,4", "7,2,4", "8,2,3", "9,2,3", "10,2,2"})
    void theHitTable(int skill, int normal, int snap) {
        assertThat(List.of(HitTable.target(skill, false), HitTable.target(skill, true)))
                .containsExactly(normal, snap);
    }

    @ParameterizedTest
    @CsvSource({"7,2", "6,3", "5,4", "4,5", "3,6", "2,6", "1,7"})
    void theWoundTableAgainstToughnessFive(int strength, int target) {
        assertThat(WoundTest.target(strength, 5)).isEqualTo(target);
    }

    @Test
    void greatSkillMakesCriticalHitsThatWoundUnrolledForExtraDamage() {
        assertThat(fire(red("a").rifle().stat(Stat.BS, 7), blue("b").wounds(3), 5)
                        .model("b")
                        .getWounds())
                .isEqualTo(1);
        assertThat(fire(red("a").rifle().stat(Stat.BS, 10), blue("b").wounds(3)).story())
                .contains("Rifle, 1 shot with no need to roll: 1 hit, 1 critical (skill).");
    }

    @Test
    void onlyModelsInRangeAndSightShootAndAUnitShootsOnce() {
        var fight = scene(
                        red("a").count(3).spaced(2.9).rifle(),
                        red("idle").rifle().at(5, 30),
                        blue("b"),
                        blue("far").at(47, 47))
                .terrain(Terrain.Kind.SOLID, 23.5, 21, 27, 23)
                .start()
                .toStage("shooting.SELECT");
        assertThat(fight.refusal("shoot", "a", fight.units("target", "far")))
                .isEqualTo("No usable weapon is in range of the target.");
        assertThat(fight.shootOut("a", "b").told("Rifle"))
                .singleElement()
                .asString()
                .contains("2 shots");
        assertThat(fight.refusal("shoot", "a")).isEqualTo("A unit shoots once in its turn.");
    }

    @Test
    void twoPistolsFireTogetherAndTheAttackerOrdersTheGroups() {
        var pistol = "R: 12, FP: 1, RS: 4, D: 1, rules: [Pistol]";
        var fight = battle(red("a").gun("Left", pistol).gun("Right", pistol), blue("b"))
                .shoot("a", "b")
                .pass()
                .answer("group/1");
        assertThat(fight.told("1 shot")).extracting(line -> line.charAt(0)).containsExactly('R', 'L');
    }

    @Test
    void woundsAreRolledAgainstMajorityToughnessAndATieGoesToTheHigher() {
        assertThat(fire(red("a").rifle(), blue("b").count(2).and("ogre").stat(Stat.T, 6), 6, 1)
                        .told("from Rifle"))
                .singleElement()
                .asString()
                .contains("needing 4+");
        assertThat(fire(red("a").rifle(), blue("b").and("ogre").stat(Stat.T, 5), 6, 1)
                        .told("from Rifle"))
                .singleElement()
                .asString()
                .contains("needing 5+");
    }

    @ParameterizedTest
    @CsvSource({"4,0,armour save 3+", "3,0,cover save 6+", "3,5,invulnerable save 5+"})
    void oneSaveIsMadeTheBestThatArmourPenetrationLeaves(int ap, int invulnerable, String save) {
        var fight = scene(
                        red("a").gun("Gun", "R: 24, FP: 1, RS: 4, D: 1, AP: " + ap),
                        blue("b").stat(Stat.SAV, 3).stat(Stat.INV, invulnerable))
                .terrain(Terrain.Kind.LIGHT_COVER, 15, 28, 25, 35)
                .start()
                .dice(6, 6, 1)
                .shootOut("a", "b");
        assertThat(fight.story()).contains("Blue b takes 1 wound (" + save + " [1]): slain.");
    }

    @Test
    void theDefenderPicksWhoFallsAndExcessDamageIsLost() {
        var fight = battle(
                        red("a").gun("Gun", "R: 24, FP: 1, RS: 4, D: 3"),
                        blue("b").count(3))
                .dice(6, 6)
                .shoot("a", "b");
        assertThat(fight.decision().getSeat()).isEqualTo(BLUE);
        assertThat(fight.take("allocate", "b", fight.order("b 1")).models("b")).containsExactly("b 2", "b 3");
    }

    @Test
    void aWoundedModelMustBePickedFirstUnlessItIsCommand() {
        Function<Squad, Fight> twice = target -> {
            var fight = battle(
                            red("a").rifle(),
                            red("c").rifle().at(16, 20),
                            target.and("mate").count(2).wounds(2))
                    .dice(6, 6, 6, 6)
                    .shoot("a", "b");
            return fight.take("allocate", "b", fight.order("b")).shootOut("c", "b");
        };
        assertThat(twice.apply(blue("b").wounds(2)).models("b")).containsExactly("mate 1", "mate 2");
        assertThat(twice.apply(blue("b").wounds(2).is(SubType.COMMAND)).models("b"))
                .hasSize(3);
    }

    @Test
    void casualtiesThatBreakCoherencyCallForACoolCheck() {
        var fight = battle(red("a").rifle(), blue("b").count(5).spaced(2.5))
                .dice(6, 6)
                .shoot("a", "b");
        // One is in the Morale sub-phase, and one as the Assault phase begins.
        assertThat(fight.take("allocate", "b", fight.order("b 3")).told("broken coherency"))
                .hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Breaching (5+)    | 3 | 5 | 6 | 4
            Breaching (5+)    | 3 | 4 | 6 | 5
            Shred (6+)        | 3 | 6 | 1 | 3
            Poisoned (2+)     | 3 | 2 | 1 | 4
            Rending (5+)      | 5 | 1 | 1 | 4
            Critical Hit (6+) | 6 | 1 | 1 | 3
            Heavy (D)         | 3 | 4 | 1 | 3
            Ordnance (D)      | 3 | 4 | 1 | 3
            Heavy (RS)        | 3 | 3 | 1 | 4
            """)
    void weaponRulesChangeWhatGetsThrough(String rule, int first, int second, int third, int left) {
        assertThat(fire(red("a").rifle(rule), blue("b").wounds(5).stat(Stat.SAV, 3), first, second, third)
                        .model("b")
                        .getWounds())
                .isEqualTo(left);
    }

    @Test
    void heavyWeaponsGainNothingAfterMovingOrUnderAStatus() {
        assertThat(battle(red("a").rifle("Heavy (FP)"), blue("b").at(20, 40))
                        .move("a", 20, 21)
                        .shootOut("a", "b")
                        .told("1 shot"))
                .hasSize(1);
        assertThat(fire(red("a").rifle("Heavy (FP)").under(STATUS_STUNNED), blue("b"))
                        .told("1 shot"))
                .hasSize(1);
        assertThat(fire(red("a").rifle("Heavy (FP)"), blue("b")).told("2 shots"))
                .hasSize(1);
    }

    @Test
    void poisonNeedsASixAgainstAWalker() {
        assertThat(fire(
                                red("a").rifle("Poisoned (2+)"),
                                blue("b").is(ModelType.WALKER).stat(Stat.T, 8),
                                6,
                                5)
                        .told("from Rifle"))
                .singleElement()
                .asString()
                .contains("needing 6+");
    }

    @Test
    void oneMitigationRollFollowsTheSaveAndEternalWarriorSoftensDamage() {
        var target = blue("b")
                .wounds(5)
                .stat(Stat.SAV, 3)
                .rule("Feel No Pain (5+)")
                .rule("Shrouded (6+)")
                .rule("Eternal Warrior (1)");
        assertThat(fire(red("a").gun("Gun", "R: 24, FP: 1, RS: 4, D: 3"), target, 6, 6, 1, 4)
                        .story())
                .contains(
                        "Blue b takes 1 wound (armour save 3+ [1], Feel No Pain 5+ [4]), 1 at damage 2 (Eternal Warrior -1): loses 2 wounds, 3 left.");
    }

    @Test
    void deflagrateAddsAHitForEachUnsavedWound() {
        assertThat(fire(red("a").rifle("Deflagrate (5)"), blue("b").wounds(5), 6, 6, 3)
                        .model("b")
                        .getWounds())
                .isEqualTo(3);
    }

    @Test
    void overloadHitsTheFirersOwnUnit() {
        assertThat(fire(red("a").rifle("Overload (1)"), blue("b"), 1, 6).story())
                .contains("Red a is destroyed.");
    }

    @Test
    void aMisfireHurtsOnlyThoseWhoFiredAndCausesNoCheck() {
        var fight = fire(
                        red("a").rifle("Overload (1)", "Pinning (1)")
                                .and("mate")
                                .count(2),
                        blue("b"),
                        1,
                        6)
                .toTurn(1, BLUE);
        assertThat(fight.models("a")).containsExactly("mate 1", "mate 2");
        assertThat(fight.told(" check ")).isEmpty();
    }

    @Test
    void aLimitedWeaponRunsOutUnlessItIsHeld() {
        assertThat(fire(red("a").rifle("Limited (1)"), blue("b"))
                        .toTurn(2, RED)
                        .pass()
                        .decision()
                        .getKind())
                .as("nothing to shoot with")
                .isEqualTo("charges.SELECT");
        var held = battle(red("a").rifle("Limited (1)"), blue("b")).shoot("a", "b");
        held.take("fire", "a", Commands.choice("" + held.modelId("a"), "Hold fire"));
        assertThat(held.toTurn(2, RED).pass().offers("shoot", "a")).isTrue();
    }

    @Test
    void aBlastHitsEveryModelUnderItAndAMissScattersOntoFriends() {
        assertThat(fire(red("a").rifle("Blast (3)"), blue("b").count(5), 6).told("from Rifle"))
                .singleElement()
                .asString()
                .startsWith("3 hits");
        var fight = battle(red("a").rifle("Blast (3)"), red("friend").at(20, 26), blue("b"))
                .dice(1, 4, 270, 6)
                .shootOut("a", "b");
        assertThat(fight.story()).contains("Red friend is destroyed.");
        assertThat(fight.models("b")).hasSize(1);
    }

    @Test
    void aParagonAllocatesItsOwnHits() {
        assertThat(battle(red("a").rifle().is(ModelType.PARAGON), blue("b").count(2))
                        .dice(3, 6)
                        .shoot("a", "b")
                        .decision()
                        .getSeat())
                .isEqualTo(RED);
    }
}
