package dev.warptable.battle.reaction.action;

import dev.warptable.battle.card.PowerCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.field.LineOfSight;
import dev.warptable.battle.reaction.ReactionWindows;
import dev.warptable.battle.reaction.Reactions;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.entry.ActionEffect;
import dev.warptable.battle.rules.entry.Effect;
import dev.warptable.battle.rules.entry.Lasting;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.EffectUse;
import dev.warptable.battle.state.Performance;
import dev.warptable.battle.state.WindowAction;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.proto.battle.AttackKind;
import dev.warptable.proto.battle.Trigger;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A reaction whose effects hold actions, or that says which units may make it. */
public record ActingReaction(PowerCard card) implements WindowAction {
    @Override
    public void offer(Battle battle, Trigger trigger, int cause, Offers offers) {
        for (UnitCard unit : ReactionWindows.reactors(battle, trigger, cause, card.power())) {
            if (offers.allows(card.verb(), unit.id(), whyNot(battle, unit, cause))) {
                offers.addNamed(card.verb(), unit.id(), card.label(), unit.name(), null);
            }
        }
    }

    private @Nullable String whyNot(Battle battle, UnitCard unit, int cause) {
        String barred = Reactions.whyNot(battle, unit, card, cause);
        if (barred != null) {
            return barred;
        }
        RuleContext context = ReactionWindows.context(battle, unit, cause);
        UnitCard enemy = context.other().unit();
        barred = enemy == null ? null : Reactions.whyTooFar(new LineOfSight(battle), unit, card.power(), enemy);
        return barred != null
                ? barred
                : whyIdle(battle, Reactions.uses(context, card.power()).get(0));
    }

    /**
     * It is not offered where its one action cannot be taken. Lasting effects beside the action are a gain of their
     * own, unless they go with a shot, for which they may free any weapon.
     */
    private @Nullable String whyIdle(Battle battle, EffectUse use) {
        List<Effect> all = Effect.flatten(card.power().effects());
        Optional<Effect> diversion =
                all.stream().filter(ActionEffect.DrawFire.class::isInstance).findFirst();
        List<Effect> effects = card.power().effects().stream()
                .flatMap(effect -> effect instanceof ActionEffect.Wait wait ? wait.then().stream() : Stream.of(effect))
                .toList();
        List<Effect> deeds =
                effects.stream().filter(effect -> !(effect instanceof Lasting)).toList();
        Effect sole = diversion.orElse(deeds.size() == 1 ? deeds.get(0) : null);
        if (!(sole instanceof ActionEffect)) {
            return null;
        }
        Performance performance =
                Performances.of(battle, new EffectUse(sole, use.origin(), use.target(), use.occasion(), use.other()));
        if (performance instanceof Firing firing && effects.size() > 1) {
            return firing.whyNot(AttackKind.ATTACK_KIND_SHOOTING);
        }
        return effects.size() == 1
                        || performance instanceof Striking
                        || performance instanceof Interruption
                        || diversion.isPresent()
                ? performance.whyNot()
                : null;
    }

    @Override
    public boolean owns(String verb) {
        return verb.equals(card.verb());
    }

    @Override
    public void take(Battle battle, int cause, Choice choice) {
        Reactions.declare(battle, battle.lineup().unit(choice.subject()), card.power(), cause);
    }
}
