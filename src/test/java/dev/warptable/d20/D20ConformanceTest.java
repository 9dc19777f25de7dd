package dev.warptable.d20;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.encounter.EncounterConformance;
import dev.warptable.engine.flow.Rules;
import dev.warptable.engine.state.MatchState;
import dev.warptable.proto.Step;

class D20ConformanceTest extends EncounterConformance {
    D20ConformanceTest() {
        super(new D20Ruleset(), "silent-relay");
    }

    @Override
    protected void checkInvariants(Rules<?> rules, MatchState before, Step step, MatchState after) {
        super.checkInvariants(rules, before, step, after);
        if (isFreePlay(after)) {
            assertThat(after.table().all())
                    .as("no cast is left behind")
                    .noneMatch(entity -> entity.getD20().getSheet().hasCast()
                            && !entity.getD20().getSheet().getCast().getWaiting());
        }
    }

    /** It holds no power of an opponent's. */
    @Override
    protected void checkView(Step view, int viewer, MatchState before, MatchState after) {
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
            assertThat(view.getDecision().getPrompt()).isEmpty();
        }
    }

    private static boolean isFriend(MatchState state, int id, int viewer) {
        var caster = figure(state, id);
        return caster.getOwner() == viewer
                || state.table().all().stream()
                        .map(each -> each.getEncounter().getFigure())
                        .anyMatch(other -> other.getSide().equals(caster.getSide()) && other.getController() == viewer);
    }
}
