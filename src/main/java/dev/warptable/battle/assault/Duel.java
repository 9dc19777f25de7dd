package dev.warptable.battle.assault;

import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.rules.ModifiedStat;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.hook.Circumstance;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Rolls;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.ChallengeStep;
import dev.warptable.proto.battle.ChallengeStepKind;
import dev.warptable.proto.battle.DiceRolled;
import dev.warptable.proto.battle.RollKind;
import dev.warptable.proto.battle.Strike;
import dev.warptable.proto.table.Roll;
import java.util.Optional;
import java.util.function.IntUnaryOperator;

/** The rounds of an accepted challenge. */
record Duel(Melee melee) {
    private static final int FRIENDS_PER_POINT = 5;

    static void report(Battle battle, ChallengeStepKind kind, int model, int points) {
        battle.emit(BattleEvent.newBuilder()
                .setChallenge(
                        ChallengeStep.newBuilder().setKind(kind).setModel(model).setPoints(points)));
    }

    private ModelCard duellist(int index) {
        return melee.battle().lineup().model(melee.state().getDuellists(index));
    }

    boolean isOn() {
        return melee.battle().state(duellist(0)).hasPosition()
                && melee.battle().state(duellist(1)).hasPosition();
    }

    private Optional<Strike> declared(ModelCard model) {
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
        report(melee.battle(), ChallengeStepKind.CHALLENGE_STEP_KIND_STRIKES_FIRST, first, 0);
    }

    private int focusRoll(ModelCard model) {
        Battle battle = melee.battle();
        Strike strike = declared(model).orElseThrow();
        RuleContext context = melee.context(model, strike)
                .against(duellist(model == duellist(0) ? 1 : 0))
                .during(Circumstance.CHALLENGE);
        ModifiedStat bonus = context.modifiers(Quantity.FOCUS_ROLL)
                .apply(ModifiedStat.plain(0)
                        .plus("Combat Initiative", strike.getInitiative())
                        .plus("wounds", battle.state(model).getWounds() - model.base(Stat.W)))
                .plus(
                        "support",
                        Fights.engaged(melee, model.seat()).stream()
                                        .filter(friend -> friend != model)
                                        .mapToInt(
                                                friend -> melee.context(friend).value(Quantity.SUPPORT, 1))
                                        .sum()
                                / FRIENDS_PER_POINT);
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

    /** Whoever won the Focus roll strikes first, with one more attack. */
    void strike(boolean first) {
        if (!isOn() || melee.state().getAdvantage() == 0) {
            return;
        }
        Battle battle = melee.battle();
        int striker = (duellist(0).id() == melee.state().getAdvantage()) == first ? 0 : 1;
        ModelCard foe = duellist(1 - striker);
        Strike strike = declared(duellist(striker)).orElseThrow();
        Strikes strikes = new Strikes(melee, strike.getInitiative());
        strikes.add(
                strike,
                melee.context(duellist(striker), strike).against(foe).during(Circumstance.CHALLENGE),
                first ? 1 : 0);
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
        melee.put(melee.state().toBuilder().clearStrikes());
        if (harm.applyAsInt(0) == harm.applyAsInt(1)) {
            report(
                    battle,
                    ChallengeStepKind.CHALLENGE_STEP_KIND_DRAWN,
                    duellist(0).id(),
                    0);
            return;
        }
        int loser = harm.applyAsInt(0) > harm.applyAsInt(1) ? 0 : 1;
        ModelCard beaten = duellist(loser);
        int points = left.applyAsInt(loser) == 0
                ? beaten.base(Stat.W) + melee.context(beaten).value(Quantity.CHALLENGE_BOUNTY, 0)
                : Math.max(0, harm.applyAsInt(loser));
        melee.score(duellist(1 - loser).seat(), points);
        report(
                battle,
                ChallengeStepKind.CHALLENGE_STEP_KIND_WON,
                duellist(1 - loser).id(),
                points);
    }
}
