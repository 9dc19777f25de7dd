package dev.warptable.battle.pack.equip;

import dev.warptable.battle.army.ModelSheet;
import dev.warptable.battle.army.SpecialRule;
import dev.warptable.battle.army.Weapon;
import dev.warptable.battle.pack.Rulebook;
import dev.warptable.battle.rules.entry.ProfileChange;
import dev.warptable.battle.rules.entry.RuleEntry;
import dev.warptable.content.Names;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The entries that a model has by any of its names, and those that these give it in turn. */
final class ModelEntries {
    private final ModelSheet model;
    private final List<String> armyWide;
    private List<RuleEntry> entries = List.of();
    private List<ProfileChange> changes = List.of();

    /** The army-wide names are those that reach this model. */
    ModelEntries(Rulebook rulebook, ModelSheet model, List<String> armyWide) {
        this.model = model;
        this.armyWide = armyWide;
        gather(rulebook);
        if (changes.stream().anyMatch(change -> !change.lose().isEmpty())) {
            // What a lost entry gave goes with it.
            List<ProfileChange> all = changes;
            gather(rulebook);
            changes = all;
        }
    }

    private void gather(Rulebook rulebook) {
        Set<String> lost = keys(changes.stream().flatMap(change -> change.lose().stream()));
        Set<String> others = keys(Stream.of(
                        model.traits(),
                        model.wargear(),
                        model.disciplines(),
                        model.weapons().stream().map(Weapon::name).toList(),
                        armyWide)
                .flatMap(List::stream));
        Set<String> rules = keys(model.rules().stream().map(SpecialRule::name));
        model.powers().stream().filter(rulebook::isGambit).map(Names::key).forEach(others::add);
        boolean grew;
        do {
            entries = rulebook.entriesFor(rules, others).stream()
                    .filter(entry -> !entry.isState()
                            && (entry.trait() == null || model.hasTrait(entry.trait()))
                            && !lost.contains(Names.key(entry.name())))
                    .toList();
            changes = entries.stream()
                    .flatMap(entry -> entry.profile().stream())
                    .filter(change -> change.appliesTo(model))
                    .toList();
            grew = rules.addAll(keys(gained().stream().map(SpecialRule::name)));
            grew |= others.addAll(keys(all(RuleEntry::disciplines).stream()));
        } while (grew);
    }

    private static Set<String> keys(Stream<String> names) {
        return names.map(Names::key).collect(Collectors.toCollection(HashSet::new));
    }

    List<RuleEntry> all() {
        return entries;
    }

    /** One part of every entry, with no repeats. */
    <T> List<T> all(Function<RuleEntry, List<T>> part) {
        return entries.stream()
                .flatMap(entry -> part.apply(entry).stream())
                .distinct()
                .toList();
    }

    List<String> armyWide() {
        return armyWide;
    }

    List<ProfileChange> changes() {
        return changes;
    }

    List<SpecialRule> gained() {
        return Stream.concat(all(RuleEntry::gain).stream(), changes.stream().flatMap(change -> change.gain().stream()))
                .distinct()
                .toList();
    }

    /** Whether the model keeps the rule or sub-type of this name. */
    boolean keeps(String name) {
        return changes.stream().noneMatch(change -> change.removes(name));
    }
}
