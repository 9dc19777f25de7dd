package dev.warptable.battle.glossary;

import dev.warptable.battle.army.TypeRule;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.rules.entry.ProfileChange;
import dev.warptable.content.Phrases;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Puts a change to a printed profile into words. */
final class ProfileWording {
    private ProfileWording() {}

    static String of(ProfileChange change) {
        List<String> terms = Stream.of(
                        change.is().stream(),
                        change.isNot().stream().map(label -> "not " + label),
                        Stream.of(change.any()).filter(any -> !any.isEmpty()).map(Phrases::any))
                .flatMap(some -> some)
                .toList();
        List<String> gifts = Stream.of(
                        each(change.set(), (stat, value) -> stat + " " + value),
                        each(
                                change.add(),
                                (stat, amount) ->
                                        stat + (amount < 0 ? " worse by " : " better by ") + Math.abs(amount)),
                        each(change.atMost(), (stat, value) -> stat + " raised to no better than " + value),
                        Stream.ofNullable(change.type()).map(type -> "the " + TypeRule.of(type)),
                        change.subTypes().stream().sorted().map(subType -> "the " + TypeRule.of(subType)),
                        change.gain().stream().map(Object::toString),
                        change.lose().stream().map(name -> "no " + name))
                .flatMap(some -> some)
                .toList();
        return (terms.isEmpty() ? "The model" : "A model that is " + Phrases.all(terms)) + " has "
                + (gifts.isEmpty() ? "nothing more" : Phrases.all(gifts)) + ".";
    }

    private static Stream<String> each(Map<Stat, Integer> values, BiFunction<Stat, Integer, String> words) {
        return new TreeMap<>(values).entrySet().stream().map(value -> words.apply(value.getKey(), value.getValue()));
    }
}
