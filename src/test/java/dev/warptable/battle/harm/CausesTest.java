package dev.warptable.battle.harm;

import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Squad.RED;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static dev.warptable.proto.battle.Status.STATUS_SUPPRESSED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Fight;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.engine.Commands;
import dev.warptable.proto.Event;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.HitsRolled;
import dev.warptable.proto.battle.StatChange;
import dev.warptable.proto.battle.WoundsRolled;
import dev.warptable.proto.table.Modifier;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/** The events of an attack name the source of each change. */
class CausesTest {
    private static <T> T first(Fight fight, Predicate<BattleEvent> has, Function<BattleEvent, T> get) {
        return fight.events().stream()
                .map(Event::getBattle)
                .filter(has)
                .map(get)
                .findFirst()
                .orElseThrow();
    }

    private static HitsRolled hits(Fight fight) {
        return first(fight, BattleEvent::hasHits, BattleEvent::getHits);
    }

    private static WoundsRolled wounds(Fight fight) {
        return first(fight, BattleEvent::hasWounds, BattleEvent::getWounds);
    }

    private static List<String> words(List<StatChange> changes) {
        return changes.stream()
                .map(change -> change.getStat() + " " + change.getValue() + " x" + change.getWounds() + " "
                        + change.getModifiersList().stream()
                                .map(Modifier::getSource)
                                .toList())
                .toList();
    }

    @Test
    void hitsNameWhatChangedTheFirepowerAndMadeThemCritical() {
        var hits = hits(battle(red("a").rifle("Heavy (FP)", "Critical Hit (5+)"), blue("b"))
                .dice(5, 4)
                .shootOut("a", "b"));
        assertThat(words(hits.getChangesList())).containsExactly("FP 2 x0 [Heavy]");
        assertThat(hits.getCriticals()).isEqualTo(1);
        assertThat(hits.getCriticalBy()).isEqualTo("Critical Hit");
    }

    @Test
    void snapShotsNameTheirCause() {
        assertThat(hits(battle(red("a").rifle().under(STATUS_SUPPRESSED), blue("b"))
                                .shootOut("a", "b"))
                        .getSnapCause())
                .isEqualTo("Suppressed");
        assertThat(hits(battle(red("a").rifle(), blue("b").rule("Hard to Hit")).shootOut("a", "b"))
                        .getSnapCause())
                .isEqualTo("Hard to Hit");
    }

    @Test
    void woundsNameWhatChangedTheStrengthToughnessApAndDamage() {
        var gun = red("a").gun(
                        "Gun",
                        "R: 24, FP: 3, RS: 4, D: 1, rules: [Heavy (RS), Breaching (5+), Shred (6+), Rending (6+)]");
        var wounds = wounds(battle(gun, blue("b").wounds(9).rule("Weakened (T)"))
                .dice(3, 3, 6, 4, 5)
                .shootOut("a", "b"));
        assertThat(words(wounds.getChangesList()))
                .containsExactly("S 5 x0 [Heavy]", "T 3 x0 [Weakened]", "AP 2 x2 [Breaching]", "D 2 x1 [Shred]");
        assertThat(wounds.getAutomatic()).isEqualTo(1);
        assertThat(wounds.getAutomaticByList()).containsExactly("Rending");
    }

    @Test
    void aSaveAndALossNameWhatChangedThem() {
        var target = blue("b")
                .wounds(5)
                .stat(Stat.INV, 5)
                .rule("Phased Refractor Shields")
                .rule("Eternal Warrior (1)");
        var fight = battle(red("a").gun("Gun", "R: 24, FP: 1, RS: 4, D: 3"), target)
                .dice(6, 6, 1)
                .shootOut("a", "b");
        Event taken = fight.events().stream()
                .filter(event -> event.getBattle().hasWoundTaken())
                .findFirst()
                .orElseThrow();
        assertThat(taken.getRolls(0).getModifiersList())
                .extracting(Modifier::getSource)
                .containsExactly("Phased Refractor Shields");
        assertThat(words(taken.getBattle().getWoundTaken().getChangesList()))
                .containsExactly("D 2 x1 [Eternal Warrior]");
    }

    @Test
    void aMitigationRollNamesWhatWorsenedIt() {
        var fight = battle(red("a").rifle().gear("Searchlight"), blue("b").rule("Shrouded (4+)"))
                .dice(6, 6)
                .shootOut("a", "b");
        assertThat(fight.told("Shrouded 5+ by Searchlight")).hasSize(1);
    }

    @Test
    void aChangeToSkillAfterWeaponsAreDeclaredCountsAndIsNamed() {
        var fight = battle(red("a").rifle(), blue("b").rifle()).shoot("a", "b");
        fight.intervene(RED, "modifier", fight.units("subject", "a"), Commands.choice("kind", "BS"))
                .answer("accept");
        var hits = hits(fight.dice(2).finishAttack());
        assertThat(hits.getHits()).isEqualTo(1);
        assertThat(hits.getChangesList()).extracting(StatChange::getStat).containsExactly("BS");
    }

    @Test
    void aPenetratingOneIsNotRolledAgainAndAFailureSaysByWhatItIs() {
        Function<Integer, WoundsRolled> against = armour -> {
            var fight = battle(
                    red("a").gun("Gun", "R: 24, FP: 1, RS: 12, D: 1"),
                    blue("b").vehicle().stat(Stat.FRONT, armour));
            fight.intervene(
                            RED,
                            "reroll",
                            fight.units("subject", "a"),
                            Commands.choice("kind", "wounds"),
                            Commands.choice("until", "battle"))
                    .answer("accept");
            return wounds(fight.dice(6, 1, 6).shootOut("a", "b"));
        };
        assertThat(against.apply(12).getRerolledBy()).isEmpty();
        assertThat(against.apply(14).getRerolledBy()).isNotEmpty();
    }
}
