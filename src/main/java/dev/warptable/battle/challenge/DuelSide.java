package dev.warptable.battle.challenge;

import dev.warptable.battle.assault.Melee;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.rules.HooksInPlay;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.Triggers;
import dev.warptable.battle.rules.hook.Circumstance;
import dev.warptable.battle.rules.hook.Step;
import dev.warptable.battle.state.Battle;
import dev.warptable.proto.battle.ChallengeStepKind;
import dev.warptable.proto.battle.Combat;
import dev.warptable.proto.battle.Duellist;
import dev.warptable.proto.battle.Strike;
import java.util.Optional;
import java.util.function.Consumer;

/** A view of one of the two duellists. */
record DuelSide(Duel duel, int index) {
    static DuelSide of(Battle battle, int model) {
        int id = battle.loose(entity -> entity.getCombat().getDuellistsList().contains(model))
                .get(0);
        Melee melee = new Melee(battle, id);
        return new Duel(melee).side(melee.state().getDuellistsList().indexOf(model));
    }

    Battle battle() {
        return duel.battle();
    }

    Melee melee() {
        return duel.melee();
    }

    ModelCard model() {
        return battle().lineup().model(melee().state().getDuellists(index));
    }

    UnitCard unit() {
        return battle().unitOf(model());
    }

    int seat() {
        return model().seat();
    }

    DuelSide foe() {
        return duel.side(1 - index);
    }

    int wounds() {
        return battle().state(model()).getWounds();
    }

    /** A challenge that an earlier release began has no such record, so one is made from the wounds that were lost. */
    Duellist state() {
        Combat combat = melee().state();
        return combat.getDuelCount() > 0
                ? combat.getDuel(index)
                : Duellist.newBuilder()
                        .setModel(model().id())
                        .setDealt(Math.max(0, combat.getDuelWounds(1 - index) - foe().wounds()))
                        .build();
    }

    void update(Consumer<Duellist.Builder> change) {
        Combat.Builder combat = melee().state().toBuilder();
        if (combat.getDuelCount() == 0) {
            combat.addDuel(duel.side(0).state()).addDuel(duel.side(1).state());
        }
        change.accept(combat.getDuelBuilder(index));
        melee().put(combat);
    }

    /** The weapon that it has declared for this round. */
    Optional<Strike> declared() {
        int id = model().id();
        return melee().state().getStrikesList().stream()
                .filter(strike -> strike.getModel() == id)
                .findFirst();
    }

    /** Against its opponent, with no weapon. */
    RuleContext context() {
        return melee().context(model()).against(foe().model()).during(Circumstance.CHALLENGE);
    }

    /** The same with its declared weapon. */
    RuleContext armed() {
        return melee().context(model(), declared().orElseThrow());
    }

    void fire(Step step) {
        if (HooksInPlay.include(battle(), step)) {
            Triggers.fire(context(), step);
        }
    }

    void report(ChallengeStepKind kind, String cause) {
        Duel.report(battle(), kind, model(), cause);
    }
}
