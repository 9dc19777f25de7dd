package dev.warptable.encounter;

import static dev.warptable.encounter.Sitting.GM;
import static dev.warptable.encounter.Sitting.document;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.warptable.d100.D100Ruleset;
import dev.warptable.d20.D20Ruleset;
import dev.warptable.engine.Commands;
import dev.warptable.engine.Ruleset;
import dev.warptable.engine.dice.KeyedDice;
import dev.warptable.engine.flow.Referee;
import dev.warptable.engine.state.MatchState;
import dev.warptable.proto.Argument;
import dev.warptable.proto.Command;
import dev.warptable.proto.Document;
import dev.warptable.proto.OpenForm;
import dev.warptable.proto.Setup;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The limits on an encounter, and which of its commands a server keeps off its event loops. */
class LargeEncountersTest {
    private static final String ROOM = "title: Room\nmap: {width: 20, height: 20, entrances: [{x: 1, y: 1}]}\n";

    private Referee referee;
    private MatchState state;

    static List<Ruleset> rulesets() {
        return List.of(new D100Ruleset(), new D20Ruleset());
    }

    /** With the most players, who get the bundled characters in turn. */
    private void begin(Ruleset ruleset, Document encounter) {
        List<Document> documents = new ArrayList<>(Collections.nCopies(9, Document.getDefaultInstance()));
        documents.set(GM, encounter);
        referee = new Referee(ruleset.load(
                ruleset.pin(Setup.newBuilder().putSettings("players", "8").build(), documents)));
        state = MatchState.empty(9).apply(referee.begin(KeyedDice.seeded(1)));
    }

    private void intervene(String option, Argument... arguments) {
        state = state.apply(
                referee.play(state, GM, Commands.intervention(option, List.of(arguments)), KeyedDice.seeded(1)));
    }

    private boolean isHeavy() {
        return referee.isHeavy(state, Commands.timeout(state.decision()));
    }

    @ParameterizedTest
    @MethodSource("rulesets")
    void theBundledEncounterIsLightButForCommandsWithText(Ruleset ruleset) {
        begin(ruleset, Document.getDefaultInstance());
        assertThat(isHeavy()).isFalse();
        Command file = Commands.intervention("add", List.of(Commands.text("file", "name: Ash")));
        assertThat(referee.isHeavy(state, file)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"add", "wall"})
    void anEncounterBecomesHeavyAsItGrows(String option) {
        begin(new D100Ruleset(), Document.getDefaultInstance());
        for (int i = 0; i < 40; i++) {
            intervene(option);
        }
        assertThat(isHeavy()).isTrue();
    }

    @Test
    void anInnatePsykerWithMuchMetamagicMakesItHeavy() {
        begin(new D20Ruleset(), Document.getDefaultInstance());
        intervene("add", Commands.text("file", """
                name: Prodigy
                hitDice: 20
                hitPoints: 50
                feats: [silent, still, extend, enlarge, empower, maximize, heighten]
                classes: [{class: innate, level: 20, known: [Magic Missile, Sleep]}]
                """));
        assertThat(isHeavy()).isTrue();
    }

    @Test
    void houseContentMakesItHeavy() {
        begin(new D100Ruleset(), document("room.yaml", ROOM + "conditions: [{name: Damp}]"));
        assertThat(isHeavy()).isTrue();
    }

    @Test
    void aCharacterWithTheMostEffectsIsHeavyAndTheNextIsRefusedWithTheLimit() {
        begin(new D100Ruleset(), Document.getDefaultInstance());
        Argument first = Commands.entities(
                "figures", state.table().get(1).getEncounter().getScene().getFigures(0));
        for (int i = 0; i < 100; i++) {
            intervene("modifier", first, Commands.text("reason", "reason " + i));
        }
        assertThat(isHeavy()).isTrue();
        assertThatThrownBy(() -> intervene("modifier", first)).hasMessageContaining("may have 100 effects");
    }

    @Test
    void aSumThatIsTooLongIsRefusedWithTheLimit() {
        String condition = "conditions: [{name: Damp, within: '" + "1+".repeat(40) + "1'}]";
        assertThatThrownBy(() -> begin(new D100Ruleset(), document("room.yaml", ROOM + condition)))
                .hasMessageContaining("the limit of 60 characters");
    }

    @ParameterizedTest
    @MethodSource("rulesets")
    void aHugeFormIsRefusedUnread(Ruleset ruleset) {
        String values = "{\"weapons\": [" + "{},".repeat(30_000) + "{}]}";
        assertThatThrownBy(() ->
                        ruleset.form(OpenForm.newBuilder().setValues(values).build()))
                .hasMessageContaining("the limit of 64000 characters");
    }
}
