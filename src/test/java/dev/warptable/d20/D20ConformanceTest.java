package dev.warptable.d20;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.encounter.state.Encounter;
import dev.warptable.engine.Audience;
import dev.warptable.engine.Conformance;
import dev.warptable.engine.MatchState;
import dev.warptable.engine.Rules;
import dev.warptable.engine.Views;
import dev.warptable.proto.Document;
import dev.warptable.proto.Setup;
import dev.warptable.proto.Step;
import dev.warptable.proto.encounter.Figure;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

class D20ConformanceTest extends Conformance {
    private static final D20 RULESET = new D20();

    @Override
    protected Rules<?> rules(long seed) {
        var random = new SplittableRandom(seed);
        int players = 1 + random.nextInt(random.nextInt(5) == 0 ? 8 : 3);
        var setup = Setup.newBuilder()
                .setScenario(random.nextInt(8) == 0 ? "empty-room" : "silent-relay")
                .putSettings("players", Integer.toString(players))
                .build();
        var ready = RULESET.catalogue().getDocumentsList();
        var documents = new ArrayList<>(List.of(Document.getDefaultInstance()));
        for (int i = 0; i < players; i++) {
            documents.add(Document.newBuilder()
                    .setName(ready.get(random.nextInt(ready.size())).getId())
                    .build());
        }
        return RULESET.load(RULESET.pin(setup, documents));
    }

    @Override
    protected void checkInvariants(Rules<?> rules, MatchState before, Step step, MatchState after) {
        for (int viewer = Audience.SPECTATOR; viewer < after.seats(); viewer++) {
            if (viewer != Encounter.GAME_MASTER) {
                holdsNoPowerOfAnOpponents(Views.of(step, viewer), viewer, before, after);
            }
        }
        if (after.decision().getKind().equals("scene.FREE")) {
            assertThat(after.table().all())
                    .as("no action is left behind")
                    .noneMatch(entity -> Audience.ofEntity(entity.getId()) == Audience.NOBODY)
                    .noneMatch(entity -> entity.getD20().getSheet().hasCast()
                            && !entity.getD20().getSheet().getCast().getWaiting());
        }
    }

    private static void holdsNoPowerOfAnOpponents(Step view, int viewer, MatchState before, MatchState after) {
        for (var entity : view.getChangedList()) {
            if (entity.hasD20()) {
                var holder = after.table()
                        .get(entity.getD20().getSheet().getFigure())
                        .getEncounter()
                        .getFigure();
                assertThat(viewer)
                        .as("a reader of what is prepared and being cast")
                        .isIn(holder.getOwner(), holder.getController());
            }
        }
        for (var event : view.getEventsList()) {
            var d20 = event.getD20();
            String purpose = d20.getChecked().getPurpose();
            assertThat(purpose).isNotEqualTo("powercraft");
            if (d20.hasCastDeclared()
                    || d20.hasIdentified()
                    || purpose.matches("Concentration \\(.*|a psychic check|.* against a daemon")) {
                int figure = d20.getWho().getId();
                assertThat(isFriend(before, figure, viewer) || isFriend(after, figure, viewer))
                        .as("%s", event)
                        .isTrue();
            }
        }
        if (view.getDecision().getSeat() != viewer) {
            assertThat(view.getDecision().getOptionsList()).isEmpty();
            assertThat(view.getDecision().getPrompt()).isEmpty();
        }
    }

    private static boolean isFriend(MatchState state, int id, int viewer) {
        var entity = state.table().find(id);
        var caster = entity == null
                ? Figure.getDefaultInstance()
                : entity.getEncounter().getFigure();
        return caster.getOwner() == viewer
                || state.table().all().stream()
                        .map(each -> each.getEncounter().getFigure())
                        .anyMatch(other -> other.getSide().equals(caster.getSide()) && other.getController() == viewer);
    }
}
