package dev.warptable.d20;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.warptable.engine.Commands;
import dev.warptable.engine.RefusedException;
import dev.warptable.proto.Argument;
import dev.warptable.proto.Fact;
import dev.warptable.proto.Intervention;
import dev.warptable.proto.Placement;
import dev.warptable.proto.Query;
import dev.warptable.proto.Report;
import dev.warptable.proto.Term;
import org.junit.jupiter.api.Test;

class PreviewTest {
    private final Bout bout = Bout.of(
            Person.psyker("Ada", 0, "arcane", 7, "Fireball, Mage Armor").with("armour: [Leather]"),
            new Person("Ally", 7),
            Person.foe(9));

    private Report preview(String verb, Argument... arguments) {
        Query odds = Commands.odds(bout.state.decision(), bout.option(verb).getId(), arguments);
        return bout.referee.query(
                bout.state, 1, odds.toBuilder().setKind("preview").build());
    }

    @Test
    void aMoveEndsWhereItsPreviewSays() {
        Argument far = Bout.toward("to", 14, 5);
        Report report = preview("move", far);
        assertThat(report.getFacts(0).getValue()).startsWith("30 ");
        assertThat(report.getRoutes(0).getPointsList())
                .endsWith(bout.act("move", far).figure("Ada").getAt());
    }

    @Test
    void aFireballShowsItsDiceAndTheFriendInItsArea() {
        Report report = preview(
                "cast/arcane/fireball",
                Argument.newBuilder()
                        .setName("at")
                        .setPlacement(Placement.newBuilder()
                                .setToward(bout.figure("Foe").getAt()))
                        .build(),
                Commands.number("level", 6));
        assertThat(report.getFacts(0).getValue()).contains("6D6 fire", "Reflex halves");
        assertThat(report.getFactsList())
                .filteredOn(fact -> fact.getName().equals("caught"))
                .extracting(Fact::getSubject)
                .containsExactlyInAnyOrder(bout.id("Ally"), bout.id("Foe"));
        assertThatThrownBy(() -> preview("total-defence")).isInstanceOf(RefusedException.class);
    }

    @Test
    void anEditShowsWhatItWouldReplaceToTheGameMasterAlone() {
        Query query = Query.newBuilder()
                .setKind("preview")
                .setIntervention(
                        Intervention.newBuilder().setOption("edit").addArguments(Commands.choice("value", "speed")))
                .build();
        assertThat(bout.referee.query(bout.state, 0, query).getFactsList())
                .extracting(Fact::getName, Fact::getValue)
                .containsExactly(tuple("now", "30"));
        assertThatThrownBy(() -> bout.referee.query(bout.state, 1, query)).isInstanceOf(RefusedException.class);
    }

    @Test
    void aSheetListsEachModifierWithWhyItIsSuppressed() {
        bout.dice(100, 20).cast("arcane/magearmor", bout.on("Ada"));
        assertThat(bout.referee.query(bout.state, 1, Commands.query("sheet")).getFactsList())
                .filteredOn(fact -> fact.getName().equals("armour class"))
                .flatMap(Fact::getTermsList)
                .extracting(Term::getSource, Term::getSuppressed)
                .contains(tuple("Mage Armor", ""), tuple("Leather", "Mage Armor gives the best armour bonus"));
    }
}
