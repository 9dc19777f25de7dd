package dev.warptable.battle.challenge;

import dev.warptable.battle.assault.Melee;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.state.Battle;
import dev.warptable.proto.battle.Combat;
import dev.warptable.proto.battle.Status;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who in a combat can issue or accept a challenge, and who must. */
record Champions(Melee melee) {
    /** Those of the seat who may issue one. Empty unless both sides have someone. */
    List<ModelCard> challengers(int seat) {
        List<ModelCard> own = able(Battle.enemyOf(seat)).isEmpty() ? List.of() : bound(able(seat));
        List<ModelCard> first = own.stream()
                .filter(model -> context(model).may(Permission.CHALLENGE_FIRST))
                .toList();
        return first.isEmpty() ? own : first;
    }

    /** Those who may accept the challenge that has been issued. */
    List<ModelCard> answerers() {
        Combat combat = melee.state();
        if (combat.getDuellistsCount() == 0) {
            return List.of();
        }
        return combat.getNamed() != 0
                ? List.of(melee.battle().lineup().model(combat.getNamed()))
                : bound(able(Battle.enemyOf(challenger().seat())));
    }

    ModelCard challenger() {
        return melee.battle().lineup().model(melee.state().getDuellists(0));
    }

    /** The seat's models that are fit to duel, and have neither done so in this combat nor stood aside. */
    List<ModelCard> able(int seat) {
        Battle battle = melee.battle();
        Combat combat = melee.state();
        return melee.models(seat).stream()
                .filter(model -> context(model).may(Permission.DUEL)
                        && !battle.has(battle.unitOf(model), Status.STATUS_ROUTED)
                        && !combat.getFoughtList().contains(model.id())
                        && !combat.getStoodAsideList().contains(model.id()))
                .toList();
    }

    /** Those who must fight, or all of them if none must. */
    private List<ModelCard> bound(List<ModelCard> able) {
        List<ModelCard> bound =
                able.stream().filter(model -> whyBound(List.of(model)) != null).toList();
        return bound.isEmpty() ? able : bound;
    }

    /** Why one of them must fight, or null if none must. */
    @Nullable
    String whyBound(List<ModelCard> champions) {
        return champions.stream()
                .flatMap(model -> Stream.ofNullable(context(model).whyNot(Permission.REFUSE_CHALLENGES)))
                .findFirst()
                .orElse(null);
    }

    /** Against the challenger, if the enemy has one. */
    RuleContext context(ModelCard model) {
        boolean challenged =
                melee.state().getDuellistsCount() > 0 && challenger().seat() != model.seat();
        return challenged ? melee.context(model).against(challenger()) : melee.context(model);
    }
}
