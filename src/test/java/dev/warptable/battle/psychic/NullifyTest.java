package dev.warptable.battle.psychic;

import static dev.warptable.battle.Scene.battle;
import static dev.warptable.battle.Scene.scene;
import static dev.warptable.battle.Squad.BLUE;
import static dev.warptable.battle.Squad.RED;
import static dev.warptable.battle.Squad.blue;
import static dev.warptable.battle.Squad.red;
import static dev.warptable.proto.battle.Status.STATUS_STUNNED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.battle.Fight;
import dev.warptable.battle.Scene;
import dev.warptable.battle.Squad;
import dev.warptable.battle.pack.Settings;
import dev.warptable.battle.pack.Terrain;
import org.junit.jupiter.api.Test;

class NullifyTest {
    private static Scene duel(Squad warden) {
        return scene(
                red("seer").psyker("Hex", "Ward", "Dread Chorus", "Mind-burst").willpower(10),
                red("twin").psyker("Hex", "Ward").at(16, 20),
                blue("squad"),
                warden);
    }

    private static Squad warden() {
        return blue("warden").psyker().willpower(9).at(30, 30);
    }

    private static Fight cursed(Scene scene) {
        return scene.start().dice(6, 5).cast("Hex", "seer", "squad");
    }

    @Test
    void anyPsykerMayUndoACurseThatWasNotResistedForOnePoint() {
        var fight = cursed(duel(warden()));
        assertThat(fight.decision().getSeat()).isEqualTo(BLUE);
        fight.dice(5, 3).take("nullify", "warden");
        assertThat(fight.story())
                .containsSequence(
                        "Blue warden reacts with Nullify (1 reaction point left).",
                        "Blue warden tries to Nullify Hex: [5 3] = 8 against 8 (difference in Willpower -1), passed.",
                        "Hex has no effect.");
    }

    @Test
    void aFailedNullifyStillCostsThePointAndTheCurseGoesAhead() {
        var fight = cursed(duel(warden())).dice(5, 4).take("nullify", "warden");
        assertThat(fight.effects()).containsExactly("Hex");
        assertThat(fight.side(BLUE).getReactionPoints()).isEqualTo(1);
    }

    @Test
    void aNullifiedCurseCannotBeTriedAgainUntilTheNextTurn() {
        var fight = cursed(duel(warden())).take("nullify", "warden");
        assertThat(fight.refusal("power/hex", "twin"))
                .isEqualTo("A nullified Curse cannot be tried again in the same turn.");
        assertThat(fight.toTurn(2, RED).offers("power/hex", "twin")).isTrue();
    }

    @Test
    void thereIsNoWindowAfterAResistedCurseOrABlessing() {
        assertThat(duel(warden())
                        .start()
                        .cast("Hex", "seer", "squad")
                        .decision()
                        .getSeat())
                .isEqualTo(RED);
        assertThat(duel(warden())
                        .start()
                        .dice(6, 5)
                        .cast("Ward", "seer")
                        .decision()
                        .getSeat())
                .isEqualTo(RED);
    }

    @Test
    void theNullifierMustSeeTheCursedUnitOrTheFocusAtAnyRange() {
        var far = warden().at(46, 46);
        assertThat(cursed(duel(far)).offers("nullify", "warden")).isTrue();
        assertThat(cursed(duel(warden()).terrain(Terrain.Kind.SOLID, 24, 28, 26, 32))
                        .offers("nullify", "warden"))
                .as("sees only the Focus")
                .isTrue();
        assertThat(cursed(duel(warden()).terrain(Terrain.Kind.SOLID, 24, 20, 26, 32))
                        .effects())
                .as("sees neither")
                .containsExactly("Hex");
    }

    @Test
    void aStunnedOrEmbarkedPsykerCannotNullify() {
        var fight = cursed(scene(
                red("seer").psyker("Hex"),
                blue("squad").psyker(),
                warden().under(STATUS_STUNNED),
                blue("carrier").vehicle().at(40, 40),
                blue("rider").psyker().aboard("carrier")));
        assertThat(fight.refusal("nullify", "warden")).isEqualTo("A Stunned unit cannot declare any reaction.");
        assertThat(fight.refusal("nullify", "rider")).contains("a transport");
    }

    @Test
    void theCastersPerilsStandWhenItsCurseIsNullified() {
        var fight =
                duel(warden()).start().dice(5, 5).cast("Hex", "seer", "squad").take("nullify", "warden");
        assertThat(fight.effects()).isEmpty();
        assertThat(fight.statuses("seer")).containsExactly(STATUS_STUNNED);
    }

    @Test
    void aDoubleOnTheNullifyCheckIsPerilsOnlyByAgreement() {
        assertThat(cursed(duel(warden())).dice(3, 3).take("nullify", "warden").told("Perils"))
                .isEmpty();
        var agreed = cursed(duel(warden()).settings(new Settings(2000, false, true)))
                .dice(3, 3)
                .take("nullify", "warden");
        assertThat(agreed.statuses("warden")).containsExactly(STATUS_STUNNED);
    }

    @Test
    void theLiteralReadingHelpsTheWeakerPsyker() {
        var fight = cursed(duel(warden()).settings(new Settings(2000, true, false)))
                .dice(6, 4)
                .take("nullify", "warden");
        assertThat(fight.told("tries to Nullify")).singleElement().asString().contains("against 10", "passed");
    }

    @Test
    void aCurseOnSeveralUnitsIsCancelledWhole() {
        var fight = duel(warden())
                .start()
                .dice(6, 5)
                .cast("Dread Chorus", "seer", "squad", "warden")
                .pass();
        assertThat(fight.told("Resistance")).hasSize(2);
        fight = duel(warden())
                .start()
                .dice(6, 5, 6, 5)
                .cast("Dread Chorus", "seer", "squad", "warden")
                .pass()
                .take("nullify", "warden");
        assertThat(fight.statuses("squad")).isEmpty();
        assertThat(fight.statuses("warden")).isEmpty();
    }

    @Test
    void aNullifiedMindBurstStillStopsTheCastersUnit() {
        var fight = duel(warden())
                .start()
                .toStage("move.SELECT")
                .dice(6, 5)
                .cast("Mind-burst", "seer", "squad")
                .take("nullify", "warden");
        assertThat(fight.refusal("move", "seer")).isEqualTo("The unit has had its move in this phase.");
    }

    @Test
    void aCurseCastAsAReactionCannotBeNullified() {
        var fight = battle(red("seer").psyker().rifle(), blue("witch").psyker("Warp Snare"))
                .shoot("seer", "witch")
                .dice(6, 5, 3)
                .cast("Warp Snare", "witch");
        assertThat(fight.story())
                .containsSequence(
                        "Red seer makes a Resistance Check: [6 5] = 11 against 7, failed.",
                        "Warp Snare takes effect on Red seer.");
    }
}
