package dev.warptable.battle.reaction;

import dev.warptable.battle.card.PowerCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.pack.Power;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.entry.ActionEffect;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.WindowAction;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.engine.flow.Procedure;
import dev.warptable.proto.battle.BattleEntity;
import dev.warptable.proto.battle.Payment;
import dev.warptable.proto.battle.Trigger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A power by which a player lowers the cost of a reaction that has just been declared. The reaction is paid for at
 * once, as far as the points go, so a discount first clears what is owed and then gives points back.
 */
public record Discounts(PowerCard card) implements WindowAction {
    public static final Procedure<Battle> PROCEDURE = new Procedure<Battle>("payment")
            .stage("WINDOW", (battle, id) -> ReactionWindows.open(battle, Trigger.TRIGGER_REACTING, id))
            .stage("END", (battle, id) -> battle.draft().remove(id));

    /** How many points the unit can take off the reaction with no roll. */
    static int certain(Battle battle, UnitCard unit, Power reaction) {
        int points = 0;
        for (WindowAction action : battle.callbacks().windowActions(Trigger.TRIGGER_REACTING)) {
            if (action instanceof Discounts discount
                    && discount.isCertain()
                    && discount.users(battle, unit).stream()
                            .anyMatch(user -> discount.whyNot(battle, user, unit, reaction.name()) == null)) {
                points++;
            }
        }
        return points;
    }

    /** Offers the discounts, when the running stage returns. */
    static void offerOn(Battle battle, Payment.Builder payment) {
        battle.flow().call(PROCEDURE, battle.create(BattleEntity.newBuilder().setPayment(payment)));
    }

    /** Takes a point off the reaction that is being declared. */
    public static void grant(Battle battle, UnitCard user, Power discount) {
        List<Integer> payments = battle.loose(BattleEntity::hasPayment);
        int id = payments.get(payments.size() - 1);
        Payment payment = battle.get(id).getPayment();
        if (payment.getReducible() > 0) {
            battle.put(
                    id,
                    BattleEntity.newBuilder()
                            .setPayment(payment.toBuilder()
                                    .setReducible(payment.getReducible() - 1)
                                    .setOwed(Math.max(0, payment.getOwed() - 1))));
            Reactions.pay(battle, user.seat(), payment.getOwed() > 0 ? 0 : -1);
            Reactions.report(battle, battle.lineup().unit(payment.getUnit()), discount.name(), -1);
            if (discount.paidOnPass()) {
                PowerTerms.noteUse(battle, user, discount);
            }
        }
    }

    private boolean isCertain() {
        return card.power().effects().get(0) instanceof ActionEffect.Discount;
    }

    private List<UnitCard> users(Battle battle, UnitCard reactor) {
        return card.power().by() == null
                ? List.of(reactor)
                : battle.lineup().units(reactor.seat()).stream()
                        .filter(battle::onTable)
                        .toList();
    }

    private @Nullable String whyNot(Battle battle, UnitCard user, UnitCard reactor, String reaction) {
        String barred = PowerTerms.whyLacking(battle, user, card);
        barred = barred != null ? barred : PowerTerms.whyNotBy(battle, card.power(), user, reactor);
        return barred != null
                ? barred
                : PowerTerms.whyNot(
                        RuleContext.of(battle, user).against(reactor).declaring(reaction), card.power());
    }

    @Override
    public void offer(Battle battle, Trigger trigger, int cause, Offers offers) {
        Payment payment = battle.get(cause).getPayment();
        if (payment.getReducible() == 0
                || payment.getTriedList().contains(card.name())
                || (payment.getOwed() > 0 && !isCertain())) {
            return;
        }
        UnitCard reactor = battle.lineup().unit(payment.getUnit());
        for (UnitCard user : users(battle, reactor)) {
            if (offers.allows(card.verb(), user.id(), whyNot(battle, user, reactor, payment.getReaction()))) {
                offers.addNamed(card.verb(), user.id(), card.label(), user.name(), null);
            }
        }
    }

    @Override
    public boolean owns(String verb) {
        return verb.equals(card.verb());
    }

    @Override
    public void take(Battle battle, int cause, Choice choice) {
        UnitCard user = battle.lineup().unit(choice.subject());
        Payment payment = battle.get(cause).getPayment();
        battle.put(
                cause, BattleEntity.newBuilder().setPayment(payment.toBuilder().addTried(card.name())));
        if (!card.power().paidOnPass()) {
            PowerTerms.noteUse(battle, user, card.power());
        }
        Reactions.uses(RuleContext.of(battle, user).against(battle.lineup().unit(payment.getUnit())), card.power())
                .forEach(use -> battle.callbacks().applyLater(battle, use));
    }
}
