package dev.warptable.battle.books;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.warptable.battle.Fight;
import dev.warptable.content.Names;
import dev.warptable.proto.Option;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.IntUnaryOperator;

/** The checks that a written scene can make between its steps. */
final class SceneChecks {
    private final Fight fight;
    private final ScenePlay play;
    private int forgotten;

    SceneChecks(Fight fight, ScenePlay play) {
        this.fight = fight;
        this.play = play;
    }

    void forgetLog() {
        forgotten = fight.story().size();
    }

    List<String> told(String text) {
        return fight.story().stream()
                .skip(forgotten)
                .filter(line -> line.contains(text))
                .toList();
    }

    void check(String check, JsonNode value) {
        switch (check) {
            case "told" ->
                SceneTable.texts(value)
                        .forEach(text -> assertThat(told(text)).as(text).isNotEmpty());
            case "notTold" ->
                SceneTable.texts(value).forEach(text -> assertThat(told(text)).isEmpty());
            case "offers" -> assertThat(isOffered(SceneTable.texts(value))).isTrue();
            case "notOffers" -> assertThat(isOffered(SceneTable.texts(value))).isFalse();
            case "wounds" ->
                each(
                        value,
                        (model, left) ->
                                assertThat(fight.model(model).getWounds()).isEqualTo(left.asInt()));
            case "models" ->
                each(value, (unit, left) -> assertThat(fight.models(unit)).hasSize(left.asInt()));
            case "statuses" ->
                each(
                        value,
                        (unit, all) -> assertThat(fight.statuses(unit).stream().map(Names::of))
                                .containsExactlyInAnyOrderElementsOf(SceneTable.texts(all)));
            case "location" ->
                each(
                        value,
                        (unit, where) -> assertThat(Names.of(fight.unit(unit).getLocation()))
                                .isEqualTo(where.asText()));
            case "locked" ->
                each(
                        value,
                        (unit, locked) ->
                                assertThat(fight.unit(unit).getLocked()).isEqualTo(locked.asBoolean()));
            case "stands" ->
                each(value, (model, at) -> {
                    assertThat(fight.model(model).getPosition().getX() / 100.0)
                            .isCloseTo(at.get(0).asDouble(), within(0.15));
                    assertThat(fight.model(model).getPosition().getY() / 100.0)
                            .isCloseTo(at.get(1).asDouble(), within(0.15));
                });
            case "stat" ->
                assertThat(fight.stat(value.get(0).asText(), value.get(1).asText())
                                .split(" ", -1)[0])
                        .isEqualTo(value.get(2).asText());
            case "score" -> bySeat(value, seat -> fight.side(seat).getVictoryPoints());
            case "reactionPoints" -> bySeat(value, seat -> fight.side(seat).getReactionPoints());
            default -> throw new IllegalArgumentException("a scene has no step '" + check + "'");
        }
    }

    /** A verb, then perhaps its subject, then perhaps a candidate or a choice of one of its parameters. */
    private boolean isOffered(List<String> words) {
        Optional<Option> option = play.option(words.get(0), words.size() > 1 ? words.get(1) : null);
        return option.isPresent()
                && (words.size() < 3
                        || option.get().getParametersList().stream()
                                .anyMatch(parameter -> parameter.hasEntities()
                                        ? play.ids(words.get(2))
                                                .anyMatch(
                                                        parameter.getEntities().getCandidatesList()::contains)
                                        : parameter.getChoice().getChoicesList().contains(words.get(2))));
    }

    private static void each(JsonNode byName, BiConsumer<String, JsonNode> check) {
        if (!byName.isObject() || byName.isEmpty()) {
            throw new IllegalArgumentException(byName + " should be a value for each name");
        }
        byName.properties().forEach(field -> check.accept(field.getKey(), field.getValue()));
    }

    private static void bySeat(JsonNode both, IntUnaryOperator actual) {
        assertThat(List.of(actual.applyAsInt(0), actual.applyAsInt(1)))
                .containsExactly(both.get(0).asInt(), both.get(1).asInt());
    }
}
