package dev.warptable.battle.rules.entry;

import com.fasterxml.jackson.annotation.JsonFormat;
import dev.warptable.battle.army.ArmyLimits;
import dev.warptable.battle.pack.limits.PackLimits;
import dev.warptable.battle.rules.hook.Circumstance;
import dev.warptable.proto.battle.Phase;
import dev.warptable.proto.battle.SubPhase;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A test of the moment at which a rule is asked. Every term that is given must hold, and a term about something that
 * takes no part does not.
 *
 * @param model the model that is affected
 * @param unit its unit
 * @param bearer the model that has the rule
 * @param other the second unit of the action: a target, an attacker, a transport or a unit to be joined
 * @param otherModel the model of it that takes part
 * @param combat all the enemy's models in the same combat
 * @param side all of its own side's models there
 * @param weapon the weapon of the attack, on whichever side
 * @param during circumstances of which at least one holds
 * @param reaction reactions of which one is being declared
 * @param within the most inches to the other unit
 * @param apart the fewest inches between the nearest models of the two units
 * @param nearest no enemy unit is nearer to the unit than the other is
 * @param hitRoll the least that the hit's die showed
 * @param woundRoll the least that the wound's die showed
 * @param phase phases of which it is one
 * @param ownTurn whether it is the turn of the affected model's player
 * @param fromTurn the first battle turn in which it holds
 * @param untilTurn the last
 * @param lastTurn it is the last player turn of the battle
 * @param subPhase sub-phases of which it is one
 * @param near models that stand nearby
 * @param inSight a model of the unit sees one of the other, and with {@code within} one that is so near
 * @param carrying the other unit is embarked on the unit
 * @param army some unit of the affected army's list, as it was bought
 * @param enemyArmy the same for the enemy's
 * @param outnumbered the enemy in the unit's combat numbers more than so many times its side
 * @param positive an amount that comes to more than 0
 * @param minFirers the fewest models that fire the weapon in the attack
 * @param minShots the fewest shots of the weapon's fire group
 */
public record Condition(
        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<ModelFilter> model,

        @Nullable UnitFilter unit,

        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<ModelFilter> bearer,

        @Nullable UnitFilter other,

        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<ModelFilter> otherModel,

        @Nullable UnitFilter combat,
        @Nullable UnitFilter side,
        @Nullable WeaponFilter weapon,

        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<Circumstance> during,

        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<String> reaction,

        @Nullable Integer within,
        int apart,
        boolean nearest,
        @Nullable Integer hitRoll,
        @Nullable Integer woundRoll,

        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<Phase> phase,

        @Nullable Boolean ownTurn,
        int fromTurn,
        @Nullable Integer untilTurn,
        boolean lastTurn,

        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<SubPhase> subPhase,

        @Nullable Nearby near,
        boolean inSight,
        boolean carrying,
        @Nullable UnitFilter army,
        @Nullable UnitFilter enemyArmy,
        int outnumbered,
        @Nullable Amount positive,
        int minFirers,
        int minShots) {
    public Condition {
        PackLimits.require(
                positive == null || positive.parts().noneMatch(Amount::asksRules),
                "a condition's amount takes characteristics only as printed",
                "positive");
        reaction = PackLimits.names("reaction", reaction);
        PackLimits.shortLists(
                Map.of("model", model, "bearer", bearer, "otherModel", otherModel, "during", during, "phase", phase));
        PackLimits.within("apart", apart, 0, ArmyLimits.RANGE);
        PackLimits.within("within", Objects.requireNonNullElse(within, 0), 0, ArmyLimits.RANGE);
        PackLimits.count("subPhase", subPhase, 0, PackLimits.SHORT_LIST);
        PackLimits.within("outnumbered", outnumbered, 0, ArmyLimits.STAT);
    }

    /** Whether it can hold for one model of a sheet and not for another, other than by the range of an attack. */
    public boolean tellsModelsApart() {
        return positive != null
                || (near != null && near.from() == Nearby.From.MODEL)
                || Stream.concat(model.stream(), bearer.stream()).anyMatch(ModelFilter::tellsModelsApart);
    }

    /** The special rules that it speaks of, other than as a model's labels. */
    public Stream<String> ruleNames() {
        return weapon == null ? Stream.empty() : weapon.ruleNames();
    }
}
