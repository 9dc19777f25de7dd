package dev.warptable.battle.challenge;

import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.reaction.ReactionWindows;
import dev.warptable.battle.rules.ModifiedStat;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.battle.rules.hook.Step;
import dev.warptable.battle.state.Battle;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.proto.battle.ChallengeStepKind;
import java.util.Objects;

/** Whether another round is fought, and what the challenge scores. */
final class Glory {
    private static final String WITHDRAW = "withdraw";
    private static final String BREAK_OFF = "break-off";
    // Two duellists who may not stop might be unable to hurt each other.
    private static final int MOST_ROUNDS = 50;

    private Glory() {}

    static void endRound(Duel duel) {
        Battle battle = duel.battle();
        for (DuelSide side : duel.inOrder()) {
            if (duel.advantage() != null && battle.isStanding(side.model())) {
                String rule = side.context().allowedBy(Permission.REGAIN_ADVANTAGE);
                if (rule != null && duel.isOn() && !side.equals(duel.advantage())) {
                    duel.melee()
                            .put(duel.melee().state().toBuilder()
                                    .setAdvantage(side.model().id()));
                    side.report(ChallengeStepKind.CHALLENGE_STEP_KIND_TOOK_ADVANTAGE, rule);
                }
                side.fire(Step.DUEL_ROUND);
            }
        }
    }

    private static boolean canGoOn(Duel duel) {
        return duel.isOn() && duel.advantage() != null && duel.melee().state().getRound() < MOST_ROUNDS;
    }

    /** The ways out that rules give. To withdraw is the default for a duellist that is behind. */
    static void askExit(DuelSide side, Offers offers) {
        RuleContext context = side.context();
        if (!side.duel().isOn() || side.duel().advantage() == null || !context.may(Permission.END_DUEL)) {
            return;
        }
        offers.ask(side.seat(), "Both duellists stand. Does " + side.model().title() + " leave the duel?");
        String withdrawal = context.allowedBy(Permission.WITHDRAW);
        if (withdrawal != null) {
            offers.add(WITHDRAW, side.model().id(), "End the challenge, with no points for either side");
        }
        String rule = context.allowedBy(Permission.BREAK_OFF);
        if (rule != null && !side.equals(side.duel().advantage())) {
            offers.add(BREAK_OFF, side.model().id(), rule + ": end the challenge");
        }
        if (withdrawal != null && side.state().getDealt() < side.foe().state().getDealt()) {
            offers.add(ReactionWindows.PASS, 0, "Stay");
        } else {
            offers.orElse(ReactionWindows.PASS, "Stay");
        }
    }

    static void exit(DuelSide side, Choice choice) {
        if (choice.verb().equals(WITHDRAW)) {
            side.report(ChallengeStepKind.CHALLENGE_STEP_KIND_WITHDREW, "");
            side.duel().inOrder().forEach(each -> each.fire(Step.DUEL_END));
            side.battle().flow().goTo("ANOTHER");
        } else if (choice.verb().equals(BREAK_OFF)) {
            side.battle().flow().goTo("SCORE");
        }
    }

    private static boolean mayEnd(Duel duel) {
        return Objects.requireNonNull(duel.advantage()).context().may(Permission.END_DUEL);
    }

    static void ask(Duel duel, Offers offers) {
        if (canGoOn(duel) && mayEnd(duel)) {
            offers.ask(Objects.requireNonNull(duel.advantage()).seat(), "Both duellists stand. Fight another round?");
            offers.add("again", 0, "Fight on");
            offers.orElse(ReactionWindows.PASS, "End the challenge");
        }
    }

    static void answer(Battle battle, Choice choice) {
        if (!choice.verb().equals(ReactionWindows.PASS)) {
            battle.flow().goTo("FACE_OFF");
        }
    }

    static void goOnIfBound(Duel duel) {
        if (canGoOn(duel)) {
            DuelSide holder = Objects.requireNonNull(duel.advantage());
            holder.report(
                    ChallengeStepKind.CHALLENGE_STEP_KIND_BOUND,
                    Objects.requireNonNull(holder.context().forbiddenBy(Permission.END_DUEL)));
            duel.battle().flow().goTo("FACE_OFF");
        }
    }

    /** A kill scores the loser's wounds, and any bounty on it; otherwise the wounds dealt, for whoever dealt more. */
    static void score(Duel duel) {
        int lead = Integer.compare(harm(duel.side(0)), harm(duel.side(1)));
        DuelSide victor = duel.side(lead >= 0 ? 0 : 1);
        if (lead == 0) {
            victor.report(ChallengeStepKind.CHALLENGE_STEP_KIND_DRAWN, "");
        } else {
            victor.update(state -> state.setWon(true));
            ModifiedStat points = victor.foe().wounds() == 0
                    ? forSlaying(victor.foe())
                    : ModifiedStat.plain(0).plus("wounds dealt", harm(victor));
            duel.award(
                    ChallengeStepKind.CHALLENGE_STEP_KIND_WON,
                    victor.model(),
                    points.plus(bonus(victor).modifiers()));
        }
        for (DuelSide side : duel.inOrder()) {
            if (!side.state().getWon() && bonus(side).value() > 0) {
                duel.award(ChallengeStepKind.CHALLENGE_STEP_KIND_SCORED, side.model(), bonus(side));
            }
            side.fire(Step.DUEL_END);
            Exchange.part(side);
        }
    }

    /** What it has done to its opponent. A kill outweighs any wounds. */
    private static int harm(DuelSide side) {
        return side.foe().wounds() == 0 ? Integer.MAX_VALUE : side.state().getDealt();
    }

    private static ModifiedStat bonus(DuelSide side) {
        return side.context().explain(Quantity.CHALLENGE_POINTS, 0);
    }

    private static ModifiedStat forSlaying(DuelSide victim) {
        RuleContext context = victim.melee().context(victim.model());
        ModifiedStat points = ModifiedStat.plain(0)
                .plus("the victim's Wounds", victim.model().base(Stat.W))
                .plus(context.explain(Quantity.CHALLENGE_BOUNTY, 0).modifiers());
        String worthless = context.forbiddenBy(Permission.SCORE_AS_CASUALTY);
        return worthless == null ? points : points.setTo(worthless, 0);
    }
}
