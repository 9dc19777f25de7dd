package dev.warptable.battle.pack;

import dev.warptable.battle.army.Army;
import dev.warptable.battle.army.SpecialRule;
import dev.warptable.battle.rules.bound.BoundRule;
import dev.warptable.battle.rules.bound.RuleDefinition;
import dev.warptable.battle.rules.entry.Clause;
import dev.warptable.battle.rules.entry.Reach;
import dev.warptable.battle.rules.entry.RuleEntry;
import dev.warptable.content.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Every rule and power that a match can name: the core's, and its packs'. A pack's entry with a core rule's name
 * replaces that rule if it has {@code effects}, and otherwise adds to it. Safe for any number of threads.
 */
public final class Rulebook {
    private final Pack pack;
    private final Map<String, RuleDefinition> own = new HashMap<>();
    private final Map<String, List<Integer>> positionsByKey = new HashMap<>();
    private final Map<String, List<BoundRule>> granted = new ConcurrentHashMap<>();

    private final List<BoundRule> commonGambits;
    // Threads may each make one, which its final fields make safe to share.
    private @Nullable PackSelection selection;

    public Rulebook(Pack pack) {
        this.pack = pack;
        for (int i = 0; i < pack.rules().size(); i++) {
            RuleEntry entry = pack.rules().get(i);
            RuleDefinition definition = new RuleDefinition(entry);
            List<String> keys = entry.keys().toList();
            for (String key : keys) {
                positionsByKey.computeIfAbsent(key, first -> new ArrayList<>()).add(i);
                if (CoreRules.withKey(key) == null) {
                    own.putIfAbsent(key, definition);
                }
            }
            if (CoreRules.withKey(keys.get(0)) == null || entry.hasClauses()) {
                own.put(keys.get(0), definition);
            }
        }
        commonGambits = Stream.concat(
                        CoreRules.GAMBITS.stream(), pack.rules().stream().filter(RuleEntry::isCommonGambit))
                .flatMap(entry -> Stream.ofNullable(definition(entry.name())))
                .distinct()
                .filter(definition -> definition.entry().isCommonGambit())
                .flatMap(definition ->
                        Stream.ofNullable(definition.bind(definition.entry().example())))
                .toList();
    }

    /** The Gambits that every duellist has, the core's first. */
    public List<BoundRule> commonGambits() {
        return commonGambits;
    }

    public boolean isGambit(String name) {
        RuleDefinition definition = definition(name);
        return definition != null && definition.entry().gambit() != null;
    }

    public Pack pack() {
        return pack;
    }

    /** As {@link PackSelection#neededBy}. */
    public Pack neededBy(List<Army> armies) {
        PackSelection known = selection == null ? new PackSelection(pack) : selection;
        selection = known;
        return known.neededBy(armies);
    }

    /** The rule with this name or alias, if any. */
    public @Nullable RuleDefinition definition(String name) {
        String key = Names.key(name);
        RuleDefinition core = CoreRules.withKey(key);
        return core == null
                ? own.get(key)
                : own.getOrDefault(Names.key(core.entry().name()), core);
    }

    /** Whether the rule of this name counts only when it is gained in play. */
    public boolean isState(String name) {
        RuleDefinition definition = definition(name);
        return definition != null && definition.entry().isState();
    }

    /** The rule as that holder has it printed, or null if it is unknown, has a wrong X or does nothing there. */
    public @Nullable BoundRule printed(SpecialRule listed, RuleEntry.Holder holder) {
        RuleDefinition definition = definition(listed.name());
        BoundRule rule =
                definition == null || !definition.entry().of().contains(holder) ? null : definition.bind(listed);
        return rule != null && (holder == RuleEntry.Holder.MODEL || rule.isOfWeapons()) ? rule : null;
    }

    /** The rule as it is gained in play, with every rule that it gives outright. Empty if it cannot work. */
    public List<BoundRule> granted(String listed) {
        return granted.computeIfAbsent(listed, unseen -> {
            List<BoundRule> rules = new ArrayList<>();
            grant(SpecialRule.parse(listed), rules);
            return rules;
        });
    }

    /** What a lasting effect gives each model of its target. */
    public List<BoundRule> lasting(String source, boolean psychic, List<Clause> clauses) {
        List<BoundRule> rules = new ArrayList<>();
        include(BoundRule.lasting(source, psychic, conditional(clauses)), clauses, rules);
        return rules;
    }

    private void grant(SpecialRule listed, List<BoundRule> rules) {
        RuleDefinition definition = definition(listed.name());
        BoundRule rule = definition == null ? null : definition.bind(listed);
        if (definition != null
                && rule != null
                && rules.stream().noneMatch(had -> had.isSameRule(rule) && !rule.isStrongerThan(had))) {
            List<Clause> shorthand = definition.entry().shorthandClauses();
            include(rule.plus(conditional(shorthand)), shorthand, rules);
        }
    }

    /** An outright gain is settled here, so that play need not work it out at each hook. */
    private void include(BoundRule rule, List<Clause> clauses, List<BoundRule> rules) {
        rules.add(rule);
        clauses.stream()
                .filter(Rulebook::gainsOutright)
                .flatMap(clause -> clause.gain().stream())
                .forEach(given -> grant(given, rules));
    }

    private static List<Clause> conditional(List<Clause> clauses) {
        return clauses.stream().filter(clause -> !gainsOutright(clause)).toList();
    }

    private static boolean gainsOutright(Clause clause) {
        return !clause.gain().isEmpty()
                && clause.affects() == Reach.MODEL
                && clause.conditions().findAny().isEmpty();
    }

    /**
     * The entries that a model has, the packs' in their order.
     *
     * @param rules the keys of its own rules
     * @param others those of its traits, wargear, weapons and disciplines, and of its army's rules
     */
    public List<RuleEntry> entriesFor(Set<String> rules, Set<String> others) {
        Stream<RuleEntry> ofPacks = Stream.concat(rules.stream(), others.stream())
                .flatMap(key -> positionsByKey.getOrDefault(key, List.of()).stream())
                .distinct()
                .sorted()
                .map(pack.rules()::get);
        Stream<RuleEntry> ofCore = Stream.concat(rules.stream(), others.stream().filter(CoreRules::isItem))
                .filter(key -> CoreRules.withKey(key) != null)
                .sorted()
                .map(key -> Objects.requireNonNull(definition(key)).entry());
        return Stream.concat(ofPacks, ofCore).distinct().toList();
    }

    /** The power, or the reaction that only some models have, with this name or alias. */
    public Optional<Power> power(String name) {
        return Stream.concat(pack.powers().stream(), CoreRules.POWERS.stream())
                .filter(power -> !power.common() && power.answersTo(name))
                .findFirst();
    }

    /** The reactions that every unit has. One of a pack replaces the core's of its name. */
    public List<Power> commonReactions() {
        Map<String, Power> byKey = new LinkedHashMap<>();
        Stream.concat(CoreRules.POWERS.stream(), pack.powers().stream())
                .filter(Power::common)
                .forEach(power -> byKey.put(Names.key(power.name()), power));
        return List.copyOf(byKey.values());
    }

    /** Whether the name does something among a model's wargear or powers, or among an army's rules. */
    public boolean knows(String name) {
        String key = Names.key(name);
        return positionsByKey.containsKey(key)
                || CoreRules.isItem(key)
                || power(name).isPresent()
                || commonReactions().stream().anyMatch(power -> power.answersTo(name))
                || pack.discipline(name).isPresent()
                || pack.weapon(name).isPresent();
    }
}
