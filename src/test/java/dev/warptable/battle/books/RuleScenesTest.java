package dev.warptable.battle.books;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.warptable.battle.pack.Books;
import dev.warptable.battle.rules.entry.RuleEntry;
import dev.warptable.content.Packs;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Plays the scenes that stand beside each book. {@code -Dscenes=TEXT} picks those whose book or rule matches. */
class RuleScenesTest {
    private static final Pattern WANTED = Pattern.compile(System.getProperty("scenes", ""), Pattern.CASE_INSENSITIVE);
    private static final List<String> TERMS =
            List.of("when", "unless", "once", "needs", "within", "trait", "only", "until", "roll");

    private static Stream<JsonNode> scenes(Books.Book book) {
        return Packs.bundled(
                        RuleScenesTest.class,
                        Books.Book.fileName(book.title()).replace(".yaml", ".scenes.yaml"),
                        JsonNode.class)
                .valueStream();
    }

    private static List<String> rules(JsonNode scene) {
        return SceneTable.texts(scene.path("rule"));
    }

    private static Stream<JsonNode> wanted() {
        return Books.ALL.stream()
                .flatMap(book -> scenes(book)
                        .filter(scene ->
                                WANTED.matcher(book.title() + rules(scene)).find()));
    }

    @TestFactory
    Stream<DynamicTest> eachSceneComesOutAsWrittenOnlyWithItsRule() {
        return wanted().map(scene -> dynamicTest(rules(scene).toString(), () -> {
            var played = passed(new ScenePlay(scene, null));
            assertThat(played.hasChecks()).as("the scene checks something").isTrue();
            assertThat(rules(scene)).isNotEmpty();
            for (String rule : rules(scene)) {
                var without = new ScenePlay(scene, rule);
                assertThat(without.failure()).as("what fails without %s", rule).isNotNull();
                assertThat(without.outcome().equals(played.outcome()))
                        .as("play is the same without %s", rule)
                        .isFalse();
            }
        }));
    }

    /** A limit with steps and checks of its own must pass them. Any other must play as if the rule were not there. */
    @TestFactory
    Stream<DynamicTest> eachRuleKeepsToItsLimits() {
        return wanted().flatMap(scene -> scene.path("limits")
                .valueStream()
                .map(limit -> dynamicTest(
                        rules(scene) + " when " + limit.required("when").asText(), () -> {
                            var changed = merged(scene, limit);
                            var played = new ScenePlay(changed, null);
                            if (limit.has("play") && played.hasChecks()) {
                                passed(played);
                            } else {
                                assertThat(played.outcome())
                                        .as("play with the rule, beside play without")
                                        .isEqualTo(new ScenePlay(
                                                        changed, rules(scene).get(0))
                                                .outcome());
                                if (limit.has("play")) {
                                    passed(played);
                                }
                            }
                        })));
    }

    private static ScenePlay passed(ScenePlay played) {
        return played.failure() == null ? played : fail(played.failure());
    }

    private static JsonNode merged(JsonNode base, JsonNode changes) {
        if (!base.isObject() || !changes.isObject()) {
            return changes;
        }
        ObjectNode both = base.deepCopy();
        changes.properties().forEach(field -> {
            if (field.getValue().isNull()) {
                both.remove(field.getKey());
            } else {
                both.set(field.getKey(), merged(base.path(field.getKey()), field.getValue()));
            }
        });
        return both;
    }

    @Test
    void everyEntryThatActsInPlayHasASceneAndOneForAnyLimit() {
        List<String> lacking = new ArrayList<>();
        List<JsonNode> all = Books.ALL.stream().flatMap(RuleScenesTest::scenes).toList();
        Books.ALL.forEach(book -> book.pack().forEachEntry((names, entry) -> {
            String name = names.get(0);
            var own = all.stream().filter(scene -> rules(scene).contains(name)).toList();
            if ((entry instanceof RuleEntry rule && rule.doesNothing())
                    || !WANTED.matcher(book.title() + name).find()) {
                return;
            }
            if (own.isEmpty()) {
                lacking.add(name + " has no scene");
            } else if (hasTerms(Packs.tree(entry))
                    && own.stream().allMatch(scene -> scene.path("limits").isEmpty())) {
                lacking.add(name + " has no scene for its limit");
            }
        }));
        assertThat(lacking).isEmpty();
    }

    private static boolean hasTerms(JsonNode entry) {
        return TERMS.stream()
                .flatMap(term -> entry.findValues(term).stream())
                .anyMatch(value -> value.isContainerNode() ? !value.isEmpty() : value.isTextual() || value.asInt() > 0);
    }
}
