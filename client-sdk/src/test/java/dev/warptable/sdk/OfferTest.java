package dev.warptable.sdk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.warptable.proto.Setup;
import dev.warptable.sdk.battle.BattleVerb;
import dev.warptable.sdk.encounter.D100Verb;
import dev.warptable.sdk.encounter.D20Verb;
import dev.warptable.sdk.encounter.EncounterView;
import dev.warptable.sdk.encounter.FigureView;
import org.junit.jupiter.api.Test;

class OfferTest {
    private static Situation firstWith(String ruleset, Verb verb) {
        LocalMatch match =
                LocalMatch.start(Setup.newBuilder().setRuleset(ruleset).build(), 1);
        while (match.situation().offers(verb).isEmpty()
                || match.state().decision().getSeat() == 0) {
            match.advance(Situation::byDefault);
        }
        return match.situation();
    }

    @Test
    void aD100PowerHasANameRatingsAndOddsForEach() {
        Situation situation = firstWith("d100", D100Verb.POWER);
        Offer power = situation.offers(D100Verb.POWER).get(0);
        assertThat(power.option().getId()).isEqualTo("power/" + power.name() + ":" + power.subject());
        int most = power.parameter("rating").orElseThrow().getNumber().getMax();
        Forecast pushed = situation.odds(power.with("rating", 1).with("rating", most));
        assertThat(situation.odds(power).given("rating", most)).isEqualTo(pushed);
        assertThat(pushed.perils()).isGreaterThan(situation.odds(power).perils());
    }

    @Test
    void anEncounterShowsAPlayerTheirOwnSheetAndNoFork() {
        Situation situation = firstWith("d20", D20Verb.MOVE);
        EncounterView encounter = EncounterView.of(situation.view());
        FigureView self = encounter.figure(encounter.scene().getActing());
        assertThat(encounter.playedBy(situation.view().seat())).containsExactly(self);
        assertThat(self.d20()).isPresent();
        assertThat(encounter.foesOf(self))
                .isNotEmpty()
                .allMatch(foe -> foe.d20().isEmpty());
        assertThatThrownBy(() -> situation.fork(1)).hasMessageContaining("secrets");
    }

    @Test
    void aimingAnOptionThatTakesNoTargetSaysSo() {
        Offer move =
                firstWith("battle", BattleVerb.MOVE).offers(BattleVerb.MOVE).get(0);
        assertThatThrownBy(() -> move.at(5)).hasMessageContaining("takes no target");
    }
}
