package dev.warptable.battle.reaction.action;

import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.rules.entry.ActionEffect;
import dev.warptable.battle.rules.entry.Effect;
import dev.warptable.battle.shooting.ShootingAttack;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Performance;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.engine.decision.Parameters;
import dev.warptable.proto.battle.AttackKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A shooting attack or a volley that a reaction makes. */
record Firing(Actor actor, ActionEffect.Fire terms) implements Performance {
    private static final String TARGET = "target";

    private AttackKind kind() {
        return terms.volley() ? AttackKind.ATTACK_KIND_VOLLEY : AttackKind.ATTACK_KIND_REACTION;
    }

    /** The enemies that it could shoot at in an attack of that kind. */
    List<UnitCard> targets(AttackKind kind) {
        Battle battle = actor.battle();
        List<UnitCard> enemies = terms.anyTarget()
                ? battle.lineup().units(battle.activeSeat())
                : actor.whyNoEnemy() == null ? List.of(actor.enemy()) : List.of();
        return enemies.stream()
                .filter(enemy -> ShootingAttack.canAttack(battle, actor.unit(), enemy, kind))
                .toList();
    }

    @Override
    public @Nullable String whyNot() {
        return whyNot(kind());
    }

    @Nullable
    String whyNot(AttackKind kind) {
        String busy = actor.whyBusy();
        return busy == null && targets(kind).isEmpty() ? "No weapon has the enemy in range and in sight." : busy;
    }

    @Override
    public void ask(Offers offers) {
        List<Integer> targets = targets(kind()).stream().map(UnitCard::id).toList();
        if (targets.size() > 1) {
            actor.ask(offers, "choose a target for " + actor.unit().title() + ".");
            offers.add("shoot", actor.unit().id(), "Shoot with " + actor.unit().name())
                    .addParameters(Parameters.entity(TARGET, "Target", targets));
        }
    }

    @Override
    public List<Effect> perform(@Nullable Choice choice) {
        UnitCard target = choice == null
                ? targets(kind()).get(0)
                : actor.battle().lineup().unit(choice.entity(TARGET));
        actor.takes(choice);
        ShootingAttack.beginIfAble(actor.battle(), actor.unit(), target, kind());
        return List.of();
    }
}
