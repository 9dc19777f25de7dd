package dev.warptable.battle.reaction.action;

import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.field.Placing;
import dev.warptable.battle.reaction.ReactionWindows;
import dev.warptable.battle.reaction.Reactions;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.EffectUse;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.proto.battle.Attack;
import dev.warptable.proto.battle.AttackKind;
import dev.warptable.proto.battle.Deed;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The unit that takes an action: the one that declared the reaction, or a friend that it brings in. */
record Actor(Battle battle, EffectUse use) {
    UnitCard unit() {
        return use.target();
    }

    /** The enemy that opened the window. Call it only if {@link #whyNoEnemy} has no objection. */
    UnitCard enemy() {
        return Objects.requireNonNull(use.other());
    }

    String reaction() {
        return use.origin().name();
    }

    @Nullable
    String whyNoEnemy() {
        UnitCard other = use.other();
        return other == null || other.seat() == unit().seat() || !battle.onTable(other)
                ? "The enemy is not on the battlefield."
                : null;
    }

    /** Why it cannot shoot or move. A friend must be able to react, and no unit takes one action twice in a turn. */
    @Nullable
    String whyBusy() {
        if (battle.uses(unit(), verb()) > 0) {
            return "The unit has done that already.";
        }
        String busy = Placing.whyOccupied(battle, unit());
        return busy != null || unit() == use.origin().unit()
                ? busy
                : Reactions.whyUnable(
                        RuleContext.of(battle, unit()).against(use.other()).declaring(reaction()));
    }

    /** Notes that it has had its chance. If it takes that, it counts as having reacted. */
    boolean takes(@Nullable Choice choice) {
        battle.use(unit(), verb());
        boolean takes = choice == null || !choice.verb().equals(ReactionWindows.PASS);
        if (takes) {
            battle.mark(unit(), Deed.DEED_REACTED);
        }
        return takes;
    }

    private String verb() {
        return "reaction/" + use.effect().getClass().getSimpleName();
    }

    void ask(Offers offers, String question) {
        offers.ask(unit().seat(), reaction() + ": " + question);
        offers.asReaction(true);
    }

    /** The id of the Active player's shooting attack, which a window of shooting has. */
    int attackId() {
        return battle.loose(entity -> entity.getAttack().getKind() == AttackKind.ATTACK_KIND_SHOOTING)
                .get(0);
    }

    Attack attack() {
        return battle.get(attackId()).getAttack();
    }
}
