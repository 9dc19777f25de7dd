package dev.warptable.battle.roster;

import dev.warptable.content.Names;
import dev.warptable.content.Packs;
import java.util.List;
import java.util.stream.Stream;

/** The table of rules that a selection lists, though it gives them only on a condition. */
record KnownMentions(List<Fact> mentions) {
    record Fact(String listedWith, List<String> rules) {}

    private static final KnownMentions TABLE = Packs.bundled(KnownMentions.class, "mentions.yaml", KnownMentions.class);

    /** The selection's rules without those. Another selection may still give its bearer the same rule outright. */
    static List<String> rulesGivenBy(RosterEntry entry) {
        List<String> names = Stream.of(
                        Stream.of(entry.name()),
                        entry.rules().stream(),
                        entry.profiles().stream().map(RosterEntry.Line::name))
                .flatMap(some -> some)
                .map(Names::key)
                .toList();
        List<String> mentioned = TABLE.mentions().stream()
                .filter(fact -> names.contains(Names.key(fact.listedWith())))
                .flatMap(fact -> fact.rules().stream())
                .toList();
        return entry.rules().stream()
                .filter(text -> !Names.among(text.replaceFirst("\\(.*", ""), mentioned))
                .toList();
    }
}
