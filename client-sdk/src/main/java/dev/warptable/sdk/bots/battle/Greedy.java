package dev.warptable.sdk.bots.battle;

import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.PowerCard;
import dev.warptable.battle.pack.Power;
import dev.warptable.battle.state.Battle;
import dev.warptable.proto.Answer;
import dev.warptable.proto.Decision;
import dev.warptable.sdk.Answers;
import dev.warptable.sdk.LocalMatch;
import dev.warptable.sdk.Offer;
import dev.warptable.sdk.battle.BattleVerb;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToDoubleBiFunction;
import org.jspecify.annotations.Nullable;

/** Takes the option that looks best now, by rules of thumb. It uses no dice. */
final class Greedy {
    /** Verbs that cost nothing and can only help. */
    private static final Set<String> FREE = Set.of("vox", "repair", "gun-down");

    /** Decisions whose default is as good as a rule of thumb. It declines proposals. */
    private static final List<String> ROUTINE = List.of(
            "attack.WEAPONS",
            "attack.GROUP",
            "damage.",
            "cast.",
            "wreck.",
            "fight.",
            "combats.",
            "challenge.",
            "proposal.",
            "steering.",
            "repair.");

    private Greedy() {}

    static boolean isRoutine(Decision decision) {
        for (String kind : ROUTINE) {
            if (decision.getKind().startsWith(kind)) {
                return true;
            }
        }
        return false;
    }

    static Answer decide(LocalMatch match) {
        Decision decision = match.state().decision();
        return isRoutine(decision)
                ? Answers.byDefault(decision)
                : choose(new Board(match.inspect(Battle.class)), decision).answer();
    }

    static Offer choose(Board board, Decision decision) {
        List<Offer> offers = Offer.in(decision);
        Appraisal appraisal = new Appraisal(board);
        Best<Offer> best = new Best<>(decision.getReaction() ? appraisal.reactionPoint(decision.getSeat()) : 0);
        for (Offer offer : offers) {
            if (FREE.contains(offer.verb())) {
                return offer;
            }
            weigh(appraisal, offer, best);
        }
        Offer chosen = best.choice();
        if (chosen == null && !decision.getReaction()) {
            chosen = march(board, offers);
        }
        return chosen == null ? offers.get(0) : chosen;
    }

    private static void weigh(Appraisal appraisal, Offer offer, Best<Offer> best) {
        Board board = appraisal.board();
        switch (offer.verb()) {
            case "shoot" -> aim(board, offer, best, (own, target) -> 1 + appraisal.shot(own, target));
            case "charge" -> aim(board, offer, best, appraisal::charge);
            // A character deploys with the strongest Line unit, if there is one.
            case "join" ->
                aim(
                        board,
                        offer,
                        best,
                        (own, host) -> board.turn.getBattleTurn() == 0 ? host.strength - host.models.size() : 0);
            case "power" -> weighPower(appraisal, offer, best);
            case "nullify" ->
                best.consider(offer, appraisal.nullify(board.battle.lineup().model(offer.subject())));
            case "force" -> {
                Troop own = board.find(offer.subject());
                best.consider(
                        offer,
                        own == null ? 0 : appraisal.force(board.battle.lineup().model(offer.subject()), own));
            }
            case "intercept" -> {
                Troop own = board.find(offer.subject());
                best.consider(offer, own == null ? 0 : 0.03 * own.worth());
            }
            case "return-fire", "overwatch" -> {
                Troop own = board.find(offer.subject());
                Troop foe = appraisal.involved(true);
                best.consider(offer, own == null || foe == null ? 0 : appraisal.shot(own, foe));
            }
            default -> {
                // Moves are settled afterwards, and an option that it does not know is left alone.
            }
        }
    }

    private static void aim(Board board, Offer offer, Best<Offer> best, ToDoubleBiFunction<Troop, Troop> worth) {
        Troop own = board.find(offer.subject());
        for (int id : offer.targets()) {
            Troop target = board.find(id);
            if (own != null && target != null) {
                best.consider(offer.at(id), worth.applyAsDouble(own, target));
            }
        }
    }

    private static void weighPower(Appraisal appraisal, Offer offer, Best<Offer> best) {
        Board board = appraisal.board();
        ModelCard focus = board.battle.lineup().model(offer.subject());
        Power power = focus.power(PowerCard.VERB_PREFIX + offer.name());
        Troop caster = board.find(focus.id());
        if (caster == null) {
            return;
        }
        Map<Integer, Double> worth = new HashMap<>();
        for (int id : offer.targets()) {
            Troop target = board.find(id);
            worth.put(id, target == null ? 0 : appraisal.power(power, focus, caster, target));
        }
        List<Integer> targets = offer.targets().stream()
                .filter(id -> worth.getOrDefault(id, 0.0) > 0)
                .sorted(Comparator.comparingDouble(id -> -worth.getOrDefault(id, 0.0)))
                .limit(offer.mostTargets())
                .toList();
        Board.Marker goal = board.plan().goalOf(caster);
        double forgone = !power.halts()
                ? 0
                : goal != null && caster.at.to(goal.at()) > Plan.FOOTHOLD
                        ? 2 * Board.VICTORY_POINT
                        : 0.03 * caster.worth();
        if (!targets.isEmpty()) {
            best.consider(
                    offer.at(targets),
                    targets.stream()
                                    .mapToDouble(id -> worth.getOrDefault(id, 0.0))
                                    .sum()
                            - forgone);
        }
    }

    private static @Nullable Offer march(Board board, List<Offer> offers) {
        for (Map.Entry<Troop, List<Offer>> each : placements(board, offers).entrySet()) {
            Offer order = order(board, each.getKey(), each.getValue());
            if (order != null) {
                return order;
            }
        }
        return null;
    }

    /** Null to leave the troop where it is, or where the default would put it. */
    static @Nullable Offer order(Board board, Troop troop, List<Offer> offers) {
        Offer first = offers.get(0);
        boolean hasMarker = board.plan().goalOf(troop) != null;
        Marching marching = new Marching(board);
        if (first.is(BattleVerb.DEPLOY)) {
            return hasMarker
                    ? offers.get(offers.size() - 1)
                            .toward(marching.goalOf(troop).point())
                    : null;
        }
        if (first.is(BattleVerb.CONSOLIDATE)) {
            return hasMarker ? first.toward(marching.goalOf(troop).point()) : null;
        }
        return first.verb().equals("disengage") ? null : marching.order(troop, offers);
    }

    /** The offers that take a placement, by troop. Those that are going for a marker come first. */
    static Map<Troop, List<Offer>> placements(Board board, List<Offer> offers) {
        Map<Troop, List<Offer>> byTroop = new TreeMap<>(
                Comparator.<Troop, Boolean>comparing(troop -> board.plan().goalOf(troop) == null)
                        .thenComparingInt(troop -> troop.index));
        for (Offer offer : offers) {
            boolean places = offer.option().getParametersCount() > 0
                    && offer.option().getParameters(0).hasPlacement();
            Troop troop = places && offer.subject() != 0 ? board.find(offer.subject()) : null;
            if (troop != null) {
                byTroop.computeIfAbsent(troop, first -> new ArrayList<>()).add(offer);
            }
        }
        return byTroop;
    }
}
