package dev.warptable.d100.pack;

import dev.warptable.encounter.setup.NamedEnum;
import dev.warptable.encounter.state.Labels;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A state that a character can be in. Its formulas know P, the strength of what caused it, and X, its amount.
 *
 * @param phrase completes "NAME is ...", if the name does not
 * @param power whether a power keeps it up; of such bonuses to one thing only the greatest counts
 * @param within how near its source the character must be for its bonuses to count
 * @param lasting whether it goes with the character to another encounter
 * @param quiet whether it is mere bookkeeping, which no event tells of
 */
public record Condition(
        String name,
        @Nullable String phrase,
        Set<ConditionFlag> flags,
        Map<Ability, Formula> tests,
        Map<ModifierTarget, Formula> boosts,
        boolean power,
        @Nullable Formula within,
        boolean lasting,
        boolean quiet,
        List<Instruction> eachTurn,
        List<Instruction> afterwards,
        List<Instruction> onDeath,
        @Nullable Remedy remedy) {

    /**
     * An action that tries to end the condition: the actor's test, if there is one, then the steps on the sufferer.
     *
     * @param byAnyone whether someone within reach can do it for the sufferer
     */
    public record Remedy(
            String label,
            ActionCost action,
            boolean byAnyone,
            List<Instruction> first,
            List<Ability> test,
            @Nullable Formula modifier) {}

    public Condition {
        name = Labels.name(name);
        phrase = phrase == null ? null : Labels.name(phrase);
        Stream.of(tests.values().stream(), boosts.values().stream(), Stream.ofNullable(within))
                .flatMap(formulas -> formulas)
                .forEach(formula ->
                        formula.requirePlain("a condition's number", Formula.Variable.P, Formula.Variable.X));
    }

    public @Nullable Formula bonusTo(NamedEnum what) {
        return what instanceof Ability ability ? tests.get(ability) : boosts.get((ModifierTarget) what);
    }

    Stream<List<Instruction>> scripts() {
        return Stream.of(eachTurn, afterwards, onDeath, remedy == null ? List.of() : remedy.first);
    }
}
