package dev.warptable.d100;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.d100.sheet.Conditions;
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
import java.util.stream.Stream;

class D100ConformanceTest extends Conformance {
    private static final D100 RULESET = new D100();

    @Override
    protected Rules<?> rules(long seed) {
        var random = new SplittableRandom(seed);
        int players = 1 + random.nextInt(random.nextInt(5) == 0 ? 8 : 3);
        var setup = Setup.newBuilder()
                .setScenario(random.nextInt(8) == 0 ? "empty-room" : "drowned-chapel")
                .putSettings("players", Integer.toString(players))
                .putSettings("sustain", random.nextBoolean() ? "table" : "book")
                .putSettings("unboundPush", random.nextBoolean() ? "always" : "nonDoubles")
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
                holdsNoSecretOfTheGameMasters(Views.of(step, viewer), viewer, before, after);
            }
        }
        if (after.decision().getKind().equals("scene.FREE")) {
            assertThat(after.table().all())
                    .as("no action is left behind")
                    .noneMatch(entity -> Audience.ofEntity(entity.getId()) == Audience.NOBODY);
        }
    }

    private static void holdsNoSecretOfTheGameMasters(Step view, int viewer, MatchState before, MatchState after) {
        for (var entity : view.getChangedList()) {
            int figure = entity.getD100().getSheet().getFigure()
                    + entity.getEncounter().getVeil().getFigure();
            assertThat(entity.hasD100() && figure == 0)
                    .as("an action in progress")
                    .isFalse();
            if (figure != 0) {
                var holder = figure(after, figure);
                assertThat(viewer).as("a reader of a sheet").isIn(holder.getOwner(), holder.getController());
            }
        }
        for (var event : view.getEventsList()) {
            var d100 = event.getD100();
            int figure = d100.getWho().getId() + event.getEncounter().getWho().getId();
            boolean numbers =
                    event.getRollsCount() > 0 || d100.hasDamaged() || d100.hasValueChanged() || d100.hasRatingChosen();
            if (numbers && figure != 0) {
                assertThat(isPlayers(before, figure) || isPlayers(after, figure) || isSwapped(view, before))
                        .as("%s", event)
                        .isTrue();
            }
        }
        if (view.getDecision().getSeat() != viewer) {
            assertThat(view.getDecision().getOptionsList()).isEmpty();
        }
    }

    private static Figure figure(MatchState state, int id) {
        var entity = state.table().find(id);
        return entity == null
                ? Figure.getDefaultInstance()
                : entity.getEncounter().getFigure();
    }

    private static boolean isPlayers(MatchState state, int id) {
        return figure(state, id).getController() != Encounter.GAME_MASTER;
    }

    // A player whose mind is in another body rolls for it in the open.
    private static boolean isSwapped(Step view, MatchState before) {
        return Stream.concat(
                        view.getEventsList().stream()
                                .map(event -> event.getEncounter().getEffectBegan()),
                        before.table().all().stream()
                                .flatMap(entity -> entity.getEncounter().getFigure().getEffectsList().stream()))
                .anyMatch(effect -> effect.getName().equals(Conditions.SWAPPED));
    }
}
