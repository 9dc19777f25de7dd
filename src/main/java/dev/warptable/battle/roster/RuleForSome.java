package dev.warptable.battle.roster;

import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.army.SpecialRule;
import dev.warptable.battle.army.SubType;
import dev.warptable.battle.army.TypeRule;
import dev.warptable.battle.pack.CoreRules;
import dev.warptable.content.Names;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A rule whose name says which models have it, as in {@code Battlesmith (1) - Sergeant only}.
 *
 * @param bearer a type, a sub-type or a core rule
 */
record RuleForSome(String text, List<SpecialRule> rules, String bearer) {
    private static final Pattern ONLY = Pattern.compile("(?i)(.+?) [-–] (.+?)(?: models?)? only");

    /** Empty if the text has no such ending, or names models that we cannot tell from others. */
    static Optional<RuleForSome> of(String text) {
        Matcher only = ONLY.matcher(text);
        if (!only.matches()) {
            return Optional.empty();
        }
        return Stream.of(only.group(2), only.group(2) + "s")
                .filter(name ->
                        TypeRule.type(name) != null || TypeRule.subType(name) != null || CoreRules.named(name) != null)
                .findFirst()
                .map(bearer -> new RuleForSome(text, RuleText.parse(only.group(1)), bearer));
    }

    boolean isFor(ModelType type, Set<SubType> subTypes, Collection<SpecialRule> had) {
        return TypeRule.type(bearer) == type
                || subTypes.stream().anyMatch(subType -> TypeRule.subType(bearer) == subType)
                || had.stream().anyMatch(rule -> Names.same(rule.name(), bearer));
    }
}
