package dev.warptable.battle.pack;

import com.fasterxml.jackson.databind.JsonNode;
import dev.warptable.battle.army.Army;
import dev.warptable.battle.rules.entry.RuleEntry;
import dev.warptable.content.Names;
import dev.warptable.content.Packs;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Picks out the entries of the books that some armies can meet in play, so that a match pins no more of them. An entry
 * counts as named wherever its name stands as a value, which needs no list of the fields that can hold one. Safe for
 * any number of threads.
 */
final class PackSelection {
    private static final Set<String> NAMED_BY_THE_CORE = keysIn(CoreRules.SECTIONS);

    private final Pack pack;
    private final Map<String, List<Object>> entriesByKey = new HashMap<>();
    private final Set<String> alwaysNeeded = new HashSet<>(NAMED_BY_THE_CORE);
    private final Map<String, Set<String>> namedByEntries = new ConcurrentHashMap<>();

    PackSelection(Pack pack) {
        this.pack = pack;
        pack.forEachEntry((names, entry) -> {
            names.forEach(name -> entriesByKey
                    .computeIfAbsent(Names.key(name), first -> new ArrayList<>())
                    .add(entry));
            if (!Books.hold(entry) || (entry instanceof Power power && power.common())) {
                alwaysNeeded.add(Names.key(names.get(0)));
            }
        });
    }

    /** All that is of no book, and what that, the armies or the core rules name, directly or in turn. It has no missions. */
    Pack neededBy(List<Army> armies) {
        Set<String> named = keysIn(armies);
        named.addAll(alwaysNeeded);
        pack.rules().stream().filter(RuleEntry::isCommonGambit).forEach(rule -> named.add(Names.key(rule.name())));
        List<String> queue = new ArrayList<>(named);
        Set<Object> needed = Collections.newSetFromMap(new IdentityHashMap<>());
        for (int i = 0; i < queue.size(); i++) {
            List<Object> entries = entriesByKey.get(queue.get(i));
            if (entries != null) {
                needed.addAll(entries);
                namedByEntries.computeIfAbsent(queue.get(i), first -> keysIn(entries)).stream()
                        .filter(named::add)
                        .forEach(queue::add);
            }
        }
        return pack.only(needed::contains);
    }

    private static Set<String> keysIn(Object content) {
        Set<String> values = new HashSet<>();
        addValues(Packs.tree(content), values);
        Set<String> keys = new HashSet<>();
        for (String value : values) {
            keys.add(Names.key(value));
            int bracket = value.indexOf('(');
            if (bracket > 0) {
                keys.add(Names.key(value.substring(0, bracket)));
                keys.add(Names.key(value.substring(bracket)));
            }
        }
        return keys;
    }

    private static void addValues(JsonNode node, Set<String> values) {
        if (node.isTextual()) {
            values.add(node.textValue());
        }
        node.forEach(part -> addValues(part, values));
    }
}
