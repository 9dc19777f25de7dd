package dev.warptable.battle.challenge;

import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.assault.Fights;
import dev.warptable.battle.assault.Melee;
import dev.warptable.battle.assault.Strikes;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.rules.ModifiedStat;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.hook.Circumstance;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Rolls;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.ChallengeStep;
import dev.warptable.proto.battle.ChallengeStepKind;
import dev.warptable.proto.battle.Combat;
import dev.warptable.proto.battle.DiceRolled;
import dev.warptable.proto.battle.RollKind;
import dev.warptable.proto.battle.Strike;
import dev.warptable.proto.table.Modifier;
import dev.warptable.proto.table.Roll;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;

/** The rounds of an accepted challenge. */
record Duel(Melee melee) {
    private static final int FRIENDS_PER_POINT = 5;
    private static final int UNOPPOSED_SUPPORT = 2;

    static void report(Battle battle, ChallengeStepKind kind, int model) {
        report(battle, kind, model, ModifiedStat.plain(0));
    }

    private static void report(Battle battle, ChallengeStepKind kind, int model, ModifiedStat points) {
        battle.emit(BattleEvent.newBuilder()
                .setChallenge(ChallengeStep.newBuilder()
                        .setKind(kind)
                        .setModel(model)
                        .setPoints(points.value())
                        .addAllParts(points.modifiers())));
    }

    ModelCard duellist(int index) {
        return melee.battle().lineup().model(melee.state().getDuellists(index));
    }

    boolean isOn() {
        return melee.battle().state(duellist(0)).hasPosition()
                && melee.battle().state(duellist(1)).hasPosition();
    }

    Optional<Strike> declared(ModelCard model) {
        return melee.state().getStrikesList().stream()
                .filter(strike -> strike.getModel() == model.id())
                .findFirst();
    }

    /** Ties are rolled again. */
    void focus() {
        if (!isOn() || melee.state().getStrikesCount() < 2) {
            return;
        }
        int lead = 0;
        while (lead == 0) {
            lead = focusRoll(duellist(0)) - focusRoll(duellist(1));
        }
        int first = duellist(lead > 0 ? 0 : 1).id();
        melee.put(melee.state().toBuilder().setAdvantage(first));
        report(melee.battle(), ChallengeStepKind.CHALLENGE_STEP_KIND_STRIKES_FIRST, first);
    }

    private int focusRoll(ModelCard model) {
        Battle battle = melee.battle();
        Strike strike = declared(model).orElseThrow();
        RuleContext context = melee.context(model, strike)
                .against(duellist(model == duellist(0) ? 1 : 0))
                .during(Circumstance.CHALLENGE);
        ModifiedStat bonus = context.modifiers(Quantity.FOCUS_ROLL)
                .apply(ModifiedStat.plain(0)
                        .plus("Initiative", unmodifiedInitiative(strike))
                        .plus(strike.getInitiativeModifiersList())
                        .plus("wounds lost", battle.state(model).getWounds() - model.base(Stat.W)))
                .plus("Outside Support", support(model.seat()));
        Roll.Builder roll = Rolls.start(model.seat(), 0).addAllModifiers(bonus.modifiers());
        int face = Rolls.add(battle, roll);
        Rolls.report(
                battle,
                DiceRolled.newBuilder()
                        .setKind(RollKind.ROLL_KIND_FOCUS)
                        .setUnit(battle.unitOf(model).id())
                        .setCause(model.title()),
                roll);
        return face + bonus.unbounded();
    }

    private static int unmodifiedInitiative(Strike strike) {
        return strike.getInitiative()
                - strike.getInitiativeModifiersList().stream()
                        .mapToInt(Modifier::getAmount)
                        .sum();
    }

    /** Against a duellist with no friends, every friend counts, wherever it stands and whatever ails it. */
    private int support(int seat) {
        Battle battle = melee.battle();
        List<ModelCard> friends = melee.fighters(seat);
        if (melee.fighters(Battle.enemyOf(seat)).isEmpty()) {
            return UNOPPOSED_SUPPORT
                    * ((melee.count(friends, Quantity.SUPPORT) + FRIENDS_PER_POINT - 1) / FRIENDS_PER_POINT);
        }
        List<ModelCard> engaged = Fights.engaged(melee, seat);
        engaged.removeIf(model -> !friends.contains(model) || battle.hasAnyStatus(battle.unitOf(model)));
        return melee.count(engaged, Quantity.SUPPORT) / FRIENDS_PER_POINT;
    }

    /** Whoever won the Focus roll strikes first, with one more attack. */
    void strike(boolean first) {
        if (!isOn() || melee.state().getAdvantage() == 0) {
            return;
        }
        Battle battle = melee.battle();
        int striker = (duellist(0).id() == melee.state().getAdvantage()) == first ? 0 : 1;
        ModelCard foe = duellist(1 - striker);
        Strike strike = declared(duellist(striker)).orElseThrow();
        Strikes strikes = new Strikes(melee);
        strikes.add(
                strike, melee.context(duellist(striker), strike).against(foe).during(Circumstance.CHALLENGE), first);
        strikes.roll(
                unit -> Battle.ids(battle.standing(unit).stream()
                        .filter(model -> model != foe)
                        .toList()),
                true);
    }

    /** A kill scores the loser's wounds, and any bounty on it; otherwise the wounds dealt, for whoever dealt more. */
    void score() {
        Battle battle = melee.battle();
        IntUnaryOperator left = index -> battle.state(duellist(index)).getWounds();
        IntUnaryOperator harm = index -> left.applyAsInt(index) == 0
                ? Integer.MAX_VALUE
                : melee.state().getDuelWounds(index) - left.applyAsInt(index);
        Combat.Builder combat = melee.state().toBuilder().clearStrikes();
        if (harm.applyAsInt(0) == harm.applyAsInt(1)) {
            melee.put(combat);
            report(
                    battle,
                    ChallengeStepKind.CHALLENGE_STEP_KIND_DRAWN,
                    duellist(0).id());
            return;
        }
        int loser = harm.applyAsInt(0) > harm.applyAsInt(1) ? 0 : 1;
        ModelCard victor = duellist(1 - loser);
        ModifiedStat points = left.applyAsInt(loser) == 0
                ? forSlaying(duellist(loser))
                : ModifiedStat.plain(0).plus("wounds dealt", Math.max(0, harm.applyAsInt(loser)));
        melee.put(combat.setPoints(victor.seat(), points.value()));
        report(battle, ChallengeStepKind.CHALLENGE_STEP_KIND_WON, victor.id(), points);
    }

    private ModifiedStat forSlaying(ModelCard victim) {
        RuleContext context = melee.context(victim);
        ModifiedStat points = ModifiedStat.plain(0)
                .plus("the victim's Wounds", victim.base(Stat.W))
                .plus(context.explain(Quantity.CHALLENGE_BOUNTY, 0).modifiers());
        String worthless = context.forbiddenBy(Permission.SCORE_AS_CASUALTY);
        return worthless == null ? points : points.setTo(worthless, 0);
    }
}
