package dev.warptable.d100;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.engine.Commands;
import dev.warptable.proto.Argument;
import dev.warptable.proto.Fact;
import dev.warptable.proto.Query;
import dev.warptable.proto.Report;
import org.junit.jupiter.api.Test;

class PreviewTest {
    private final Fight fight = Fight.of(Person.seer("Inferno"), Person.foe());

    private Report preview(String verb, Argument... arguments) {
        Query odds = Commands.odds(fight.state.decision(), verb + ":" + fight.id("Seer"), arguments);
        return fight.referee.query(
                fight.state, 1, odds.toBuilder().setKind("preview").build());
    }

    @Test
    void aMoveEndsWhereItsPreviewSays() {
        Argument far = Fight.toward("to", 30, 12);
        Report report = preview("full-move", far);
        assertThat(report.getRoutes(0).getPointsList())
                .endsWith(fight.answer("full-move", far).figure("Seer").getAt());
    }

    @Test
    void aBlastShowsItsDamageAndRadiusAtTheRatingChosenAndWhomItCatches() {
        Report report = preview("power/inferno", Commands.number("rating", 2));
        assertThat(report.getFacts(0).getValue()).contains("2D10+6 energy");
        assertThat(report.getFacts(1).getValue()).isEqualTo("200");
        assertThat(report.getFactsList())
                .filteredOn(fact -> fact.getName().equals("caught"))
                .extracting(Fact::getSubject)
                .containsExactly(fight.id("Foe"));
    }
}
