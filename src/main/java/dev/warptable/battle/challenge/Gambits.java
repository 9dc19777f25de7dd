package dev.warptable.battle.challenge;

import dev.warptable.battle.rules.bound.BoundRule;
import dev.warptable.battle.rules.entry.Gambit;
import dev.warptable.battle.state.Battle;
import dev.warptable.content.Names;
import dev.warptable.proto.battle.ChallengeStepKind;
import dev.warptable.proto.battle.Duration;
import dev.warptable.proto.battle.GambitPart;
import dev.warptable.proto.battle.LastingEffect;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The Gambits that one duellist has, and which of them it may choose. Each is known by the name of its rule. */
record Gambits(DuelSide side) {
    static Gambit terms(BoundRule rule) {
        return Objects.requireNonNull(rule.gambit());
    }

    /** The common ones, and then its own. */
    List<BoundRule> all() {
        Battle battle = side.battle();
        Map<String, BoundRule> byKey = new LinkedHashMap<>();
        Stream.of(
                        battle.lineup().rules().rulebook().commonGambits(),
                        side.model().rules().rules(),
                        battle.granted().on(battle, side.model()))
                .flatMap(List::stream)
                .filter(rule -> rule.gambit() != null)
                .forEach(rule -> byKey.putIfAbsent(rule.key(), rule));
        return List.copyOf(byKey.values());
    }

    /** The one that an option's verb ends with. */
    BoundRule ofVerb(String verb) {
        String key = verb.substring(verb.indexOf('/') + 1);
        return all().stream().filter(rule -> rule.key().equals(key)).findFirst().orElseThrow();
    }

    /** The one that it has chosen in this round, if any. */
    Optional<BoundRule> chosen() {
        String key = side.state().getGambit();
        return all().stream().filter(rule -> rule.key().equals(key)).findFirst();
    }

    /** One that it has to take, because it is compulsory or stays from the last round. */
    Optional<BoundRule> forced() {
        return chosen().or(() -> all().stream()
                .filter(rule -> terms(rule).compulsory() && whyUnfit(rule) == null)
                .findFirst());
    }

    List<BoundRule> open() {
        return all().stream().filter(rule -> whyNot(rule) == null).toList();
    }

    @Nullable
    String whyNot(BoundRule rule) {
        if (rule.key().equals(side.foe().state().getGambit())) {
            return "The other duellist has chosen it.";
        } else if (rule.key().equals(side.state().getBarred())) {
            return "The other duellist has barred it.";
        }
        return whyUnfit(rule);
    }

    /** The reasons that lie in the Gambit's own terms. */
    private @Nullable String whyUnfit(BoundRule rule) {
        Gambit terms = terms(rule);
        if (terms.roll() > 0 && !side.state().getRolledForList().contains(rule.key())) {
            return "It needs a roll of " + terms.roll() + "+ in this Face-Off.";
        }
        return whyUnmet(rule);
    }

    /** The same, before any roll. */
    @Nullable
    String whyUnmet(BoundRule rule) {
        Gambit terms = terms(rule);
        if (terms.once() != null
                && (side.state().getChosenList().contains(rule.key())
                        || side.battle().side(side.seat()).getUsedInBattleList().contains(use(rule)))) {
            return "It may be chosen only once in the " + Names.of(terms.once()) + ".";
        }
        return side.context().meets(terms.when(), terms.unless())
                ? null
                : Objects.requireNonNullElse(terms.reason(), "Its conditions do not hold.");
    }

    private String use(BoundRule rule) {
        return Gambit.VERB_PREFIX + rule.key() + ":" + side.model().id();
    }

    void choose(BoundRule rule) {
        Battle battle = side.battle();
        Duration once = terms(rule).once();
        side.update(state -> (once == null ? state : state.addChosen(rule.key())).setGambit(rule.key()));
        if (once == Duration.DURATION_BATTLE) {
            battle.put(battle.side(side.seat()).toBuilder().addUsedInBattle(use(rule)));
        }
        side.report(ChallengeStepKind.CHALLENGE_STEP_KIND_GAMBIT, rule.source());
        give(rule, GambitPart.GAMBIT_PART_ROUND);
        give(rule, GambitPart.GAMBIT_PART_UNTIL_END);
    }

    /** Gives the duellist one part's clauses. Returns the id of the effect, or 0 if the part has none. */
    int give(BoundRule rule, GambitPart part) {
        return terms(rule).clauses(part).isEmpty()
                ? 0
                : side.battle()
                        .effects()
                        .addGambit(LastingEffect.newBuilder()
                                .setPower(rule.source())
                                .setRule(rule.listed().toString())
                                .setGambit(part)
                                .setSeat(side.seat())
                                .setTarget(side.unit().id())
                                .setModel(side.model().id())
                                .setDuration(
                                        part == GambitPart.GAMBIT_PART_UNTIL_END
                                                ? Duration.DURATION_CHALLENGE
                                                : Duration.DURATION_ROUND));
    }
}
