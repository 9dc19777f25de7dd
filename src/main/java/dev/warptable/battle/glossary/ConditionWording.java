package dev.warptable.battle.glossary;

import dev.warptable.battle.army.TypeRule;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.pack.CoreRules;
import dev.warptable.battle.rules.bound.RuleDefinition;
import dev.warptable.battle.rules.entry.Condition;
import dev.warptable.battle.rules.entry.ModelFilter;
import dev.warptable.battle.rules.entry.Nearby;
import dev.warptable.battle.rules.entry.UnitFilter;
import dev.warptable.battle.rules.entry.WeaponFilter;
import dev.warptable.content.Names;
import dev.warptable.content.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts conditions and filters into words, for an entry that has no text. */
final class ConditionWording {
    private final List<String> terms = new ArrayList<>();

    private ConditionWording() {}

    /** Such as ", when the unit has charged, unless it is turn 3 or later", or nothing. */
    static String of(List<Condition> when, List<Condition> unless) {
        return (when.isEmpty() ? "" : ", when " + String.join(" and ", each(when, ConditionWording::of)))
                + (unless.isEmpty() ? "" : ", unless " + String.join(", or ", each(unless, ConditionWording::of)));
    }

    private static String of(Condition condition) {
        ConditionWording words = new ConditionWording();
        words.add(condition.during(), any -> "it is during " + Phrases.any(each(any, Names::of)));
        words.add(condition.reaction(), any -> "the reaction is " + Phrases.any(any));
        words.add(condition.model(), any -> "the model " + models(any));
        words.add(condition.bearer(), any -> "the bearer " + models(any));
        words.add(condition.otherModel(), any -> "the other model " + models(any));
        words.unit("the unit", condition.unit());
        words.unit("the other unit", condition.other());
        words.unit("the enemy in the combat", condition.combat());
        words.unit("its side of the combat", condition.side());
        words.add(condition.weapon(), only -> "the attack is made with " + weapons(only));
        words.add(condition.within(), inches -> "the other unit is within " + inches + "\"");
        words.add(
                condition.apart() > 0 ? condition.apart() : null,
                inches -> "the units are at least " + inches + "\" apart");
        words.add(condition.nearest() ? "the other unit is the nearest enemy" : null, term -> term);
        words.add(condition.hitRoll(), face -> "the hit roll is " + face + "+");
        words.add(condition.woundRoll(), face -> "the wound roll is " + face + "+");
        words.add(condition.phase(), any -> "it is the " + Phrases.any(each(any, Names::of)) + " phase");
        words.add(condition.ownTurn(), own -> own ? "it is its own turn" : "it is the enemy's turn");
        words.count(condition.fromTurn(), turn -> "it is turn " + turn + " or later");
        words.add(condition.untilTurn(), turn -> "it is turn " + turn + " or earlier");
        words.add(condition.lastTurn() ? "it is the last player turn" : null, term -> term);
        words.add(condition.subPhase(), any -> "it is the " + Phrases.any(each(any, Names::of)) + " sub-phase");
        words.add(condition.inSight() ? "the other unit is in sight" : null, term -> term);
        words.add(condition.carrying() ? "the other unit is aboard" : null, term -> term);
        words.add(condition.near(), ConditionWording::nearby);
        words.add(condition.positive(), amount -> AmountWording.of(amount) + " is more than 0");
        words.unit("a unit in the army's list", condition.army());
        words.unit("a unit in the enemy's list", condition.enemyArmy());
        words.count(
                condition.outnumbered(),
                times -> "it is outnumbered in its combat" + (times > 1 ? " by more than " + times + " to 1" : ""));
        words.count(condition.minFirers(), least -> "at least " + least + " models fire the weapon");
        words.count(condition.minShots(), least -> "the fire group has at least " + least + " shots");
        return words.terms.isEmpty() ? "it is asked" : String.join(" and ", words.terms);
    }

    private static String nearby(Nearby near) {
        ConditionWording words = new ConditionWording();
        String from = near.from() == Nearby.From.OTHER
                ? "the other unit"
                : near.from() == Nearby.From.MODEL ? "the model" : "the unit";
        words.terms.add(switch (near.to()) {
                    case FRIENDS -> "a friendly model";
                    case OTHER_FRIENDS -> "a friendly model of another unit";
                    case ENEMIES -> "an enemy model";
                }
                + (near.within() == null ? " is on the table" : " is within " + near.within() + "\" of " + from));
        words.add(near.wholly() ? "has the whole base of " + from + " within that distance" : null, term -> term);
        words.add(near.inSight() ? "is in sight of " + from : null, term -> term);
        words.add(near.model(), ConditionWording::models);
        words.add(near.by(), any -> "is so placed from a model that " + models(any));
        words.unit("that model's unit", near.unit());
        return String.join(" and ", words.terms);
    }

    private void unit(String unit, @Nullable UnitFilter filter) {
        if (filter == null) {
            return;
        }
        int before = terms.size();
        add(filter.any(), any -> "a model of " + unit + " " + models(any));
        add(filter.all(), any -> "every model of " + unit + " " + models(any));
        add(filter.most(), any -> "more than half of " + unit + " " + models(any));
        add(filter.none(), any -> "no model of " + unit + " " + models(any));
        filter.is().forEach(state -> terms.add(unit + " " + state(state, "")));
        filter.isNot().forEach(state -> terms.add(unit + " " + state(state, "not ")));
        add(filter.named(), any -> unit + " is called " + Phrases.any(any));
        add(filter.faction(), any -> unit + " is of the faction " + Phrases.any(any));
        count(filter.minModels(), least -> unit + " numbers at least " + least);
        add(filter.maxModels(), most -> unit + " numbers at most " + most);
        if (terms.size() == before) {
            terms.add(unit + " takes part");
        }
    }

    static String state(UnitFilter.State state, String not) {
        return switch (state) {
            case MOVED, BAILED_OUT, RUSHED, DISEMBARKED, DEEP_STRUCK, LOST_MODELS, CHARGED ->
                "has " + not + Names.of(state) + " in this turn";
            case STOOD_STILL -> "has " + not + "stood still in its player's latest turn";
            case JOINED -> "is " + not + "joined by a character";
            case LOCKED -> "is " + not + "locked in combat";
            default -> "is " + not + Names.of(state);
        };
    }

    static String models(List<ModelFilter> any) {
        return String.join(", or ", each(any, ConditionWording::model));
    }

    private static String model(ModelFilter filter) {
        ConditionWording words = new ConditionWording();
        words.add(filter.is(), all -> "is " + Phrases.all(each(all, ConditionWording::title)));
        words.add(filter.isNot(), any -> "is not " + Phrases.any(each(any, ConditionWording::title)));
        words.add(filter.toughest() ? "is tougher than a squad-mate" : null, term -> term);
        words.add(filter.named(), any -> "is called " + Phrases.any(any));
        words.add(filter.role(), any -> "has the role " + Phrases.any(any));
        words.add(filter.wounded(), wounded -> wounded ? "is wounded" : "is unhurt");
        words.count(filter.minWounds(), least -> "has " + least + " or more wounds left");
        words.add(filter.maxWounds(), most -> "has " + most + " or fewer wounds left");
        words.add(filter.in(), any -> "stands in " + Phrases.any(each(any, Names::of)));
        words.add(filter.maxBulk(), bulk -> "has a bulk of at most " + bulk);
        words.add(filter.armed(), only -> "has " + weapons(only));
        words.add(filter.nearMarker(), inches -> "is within " + inches + "\" of a marker");
        filter.duel().forEach(state -> words.terms.add(state.phrase()));
        words.add(filter.gambit(), name -> "has chosen the Gambit " + title(name));
        words.bounds(filter.atLeast(), " or more" + (filter.now() ? " now" : ""));
        words.bounds(filter.atMost(), " or less" + (filter.now() ? " now" : ""));
        return words.terms.isEmpty() ? "takes part" : String.join(" and ", words.terms);
    }

    private void bounds(Map<Stat, Integer> bounds, String side) {
        new TreeMap<>(bounds).forEach((stat, bound) -> terms.add("has " + stat + " " + bound + side));
    }

    /** Such as "ranged weapons without Blast". */
    static String weapons(@Nullable WeaponFilter only) {
        if (only == null) {
            return "weapons";
        }
        ConditionWording words = new ConditionWording();
        words.add(only.psychic() ? "psychic" : null, term -> term);
        words.add(only.use(), Names::of);
        words.terms.add("weapons");
        words.add(only.named(), name -> "named " + name);
        words.add(
                only.containing(),
                any -> "with " + Phrases.any(each(any, part -> "'" + part + "'")) + " in their name");
        words.add(only.with(), any -> "with " + Phrases.any(each(any, ConditionWording::title)));
        words.add(only.without(), any -> "without " + Phrases.any(each(any, ConditionWording::title)));
        words.add(only.traits(), any -> "of the trait " + Phrases.any(any));
        words.add(only.minStrength(), least -> "of strength " + least + " or more");
        words.add(only.maxStrength(), most -> "of strength " + most + " or less");
        words.add(only.mount(), any -> "on a " + Phrases.any(each(any, Names::of)) + " mount");
        return String.join(" ", words.terms);
    }

    /** A filter keeps only the key of a name, so a core rule's is spelt out again. */
    private static String title(String name) {
        return Stream.of(name, name + " Type", name + " Sub-Type")
                .map(CoreRules::named)
                .filter(Objects::nonNull)
                .map(RuleDefinition::entry)
                .map(entry -> TypeRule.shortName(entry.name()))
                .findFirst()
                .orElse(name);
    }

    /** Adds the words for a term, unless it was left out. */
    private <T> void add(@Nullable T term, Function<T, String> words) {
        if (term != null && !(term instanceof List<?> list && list.isEmpty())) {
            terms.add(words.apply(term));
        }
    }

    private void count(int term, Function<Integer, String> words) {
        add(term > 0 ? term : null, words);
    }

    private static <T> List<String> each(List<T> items, Function<? super T, String> words) {
        return items.stream().map(words).toList();
    }
}
