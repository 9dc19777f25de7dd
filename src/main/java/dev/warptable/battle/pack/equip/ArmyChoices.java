package dev.warptable.battle.pack.equip;

import dev.warptable.battle.army.Army;
import dev.warptable.battle.army.SpecialRule;
import dev.warptable.battle.pack.Rulebook;
import dev.warptable.battle.rules.entry.ArmyChoice;
import dev.warptable.battle.rules.entry.RuleEntry;
import dev.warptable.content.Names;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What one army has taken of the choices that its models' entries offer, and so which army-wide names reach a model. */
public final class ArmyChoices {
    /**
     * One choice, as the army has made it.
     *
     * @param named the options that the army names
     */
    public record Made(RuleEntry entry, ArmyChoice choice, List<ArmyChoice.Option> named) {
        /** Those in force. */
        public List<ArmyChoice.Option> taken() {
            return named.isEmpty() && choice.least() == 1 ? choice.options().subList(0, 1) : named;
        }

        public Stream<String> gifts() {
            return Stream.concat(
                    taken().stream().flatMap(option -> option.gives().stream()),
                    taken().size() == choice.least() ? choice.ifFewest().stream() : Stream.empty());
        }

        /** Whether its owner still has something to say. */
        public boolean isOpen() {
            return named.size() < choice.least() && choice.options().size() > choice.least();
        }

        public String title() {
            return choice.name() + " of " + entry.name();
        }

        /** Whether the name, among an army's, belongs to this choice. */
        public boolean covers(String name) {
            return Stream.concat(
                            choice.options().stream().flatMap(ArmyChoice.Option::names), choice.ifFewest().stream())
                    .anyMatch(own -> Names.same(own, name));
        }
    }

    private final List<Made> made = new ArrayList<>();
    private final List<String> forAll;

    public ArmyChoices(Rulebook rulebook, Army army) {
        List<String> armyWide = Stream.concat(army.rules().stream().map(SpecialRule::name), army.other().stream())
                .toList();
        Set<RuleEntry> entries = new LinkedHashSet<>();
        army.models()
                .forEach(model -> new ModelEntries(rulebook, model, List.of())
                        .all().stream()
                                .filter(entry -> !entry.choices().isEmpty())
                                .forEach(entries::add));
        for (RuleEntry entry : entries) {
            entry.choices().forEach(choice -> made.add(new Made(entry, choice, named(choice, armyWide))));
        }
        forAll = armyWide.stream().filter(name -> !covers(name)).toList();
    }

    private static List<ArmyChoice.Option> named(ArmyChoice choice, List<String> armyWide) {
        Set<String> keys = armyWide.stream().map(Names::key).collect(Collectors.toSet());
        return choice.options().stream()
                .filter(option -> option.names().map(Names::key).anyMatch(keys::contains))
                .toList();
    }

    public List<Made> all() {
        return made;
    }

    public boolean covers(String name) {
        return made.stream().anyMatch(each -> each.covers(name));
    }

    /** The army-wide names that reach a model with these entries of its own. */
    List<String> reaching(List<RuleEntry> entries) {
        return Stream.concat(
                        forAll.stream(),
                        made.stream()
                                .filter(each -> entries.contains(each.entry()))
                                .flatMap(Made::gifts))
                .distinct()
                .toList();
    }
}
