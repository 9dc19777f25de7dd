package dev.warptable.battle.challenge;

import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.reaction.ReactionWindows;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.state.Battle;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.engine.flow.Procedure;
import dev.warptable.proto.battle.ChallengeStepKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** Lets a duellist whose rules allow it hand the duel to a squad-mate, and go back to the main fight. */
final class StandIns {
    static final Procedure<Battle> PROCEDURE =
            new Procedure<Battle>("stand-in").decision("CHOOSE", StandIns::ask, StandIns::send);

    private StandIns() {}

    static void offer(Duel duel) {
        for (DuelSide side : duel.inOrder()) {
            if (duel.isOn() && side.context().may(Permission.SEND_STAND_IN)) {
                duel.battle().flow().call(PROCEDURE, side.model().id());
            }
        }
    }

    private static void ask(Battle battle, int model, Offers offers) {
        DuelSide side = DuelSide.of(battle, model);
        offers.ask(side.seat(), "Who fights in place of " + side.model().title() + "?");
        // The one that the unit can best spare is the default.
        List<ModelCard> mates = new ArrayList<>(battle.standing(side.unit()));
        mates.remove(side.model());
        mates.sort(Comparator.comparing(ModelCard::leader).thenComparing(mate -> -mate.id()));
        mates.forEach(mate -> offers.add("stand-in", mate.id(), mate.shortTitle()));
        if (!mates.isEmpty()) {
            offers.add(ReactionWindows.PASS, 0, "Nobody");
        }
    }

    private static void send(Battle battle, int model, Choice choice) {
        if (choice.subject() == 0) {
            return;
        }
        DuelSide side = DuelSide.of(battle, model);
        String rule = Objects.requireNonNull(side.context().allowedBy(Permission.SEND_STAND_IN));
        side.update(state -> state.setModel(choice.subject()));
        side.melee()
                .put(side.melee().state().toBuilder()
                        .setDuellists(side.index(), choice.subject())
                        .setDuelWounds(
                                side.index(),
                                battle.get(choice.subject()).getModel().getWounds()));
        side.report(ChallengeStepKind.CHALLENGE_STEP_KIND_STOOD_IN, rule);
    }
}
