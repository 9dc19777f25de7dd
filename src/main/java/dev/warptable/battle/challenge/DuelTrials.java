package dev.warptable.battle.challenge;

import dev.warptable.battle.assault.Melee;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.rules.bound.BoundRule;
import dev.warptable.battle.state.Battle;
import dev.warptable.proto.battle.Combat;
import dev.warptable.proto.battle.Duellist;
import dev.warptable.proto.battle.Duration;
import dev.warptable.proto.battle.GambitPart;
import java.util.List;

/**
 * Finds the odds that follow a choice in a challenge, for a bot.
 *
 * @param scratch a copy of the battle at that choice, since the choice is tried on it
 */
public record DuelTrials(Battle scratch) {
    /** Of the round, if the duellist chooses the Gambit of this key. */
    public DuelOdds withGambit(int model, String key) {
        DuelSide side = DuelSide.of(scratch, model);
        Combat before = side.melee().state();
        Gambits gambits = new Gambits(side);
        BoundRule rule = gambits.ofVerb(key);
        side.update(state -> state.setGambit(rule.key()));
        List<Integer> effects = List.of(
                gambits.give(rule, GambitPart.GAMBIT_PART_ROUND), gambits.give(rule, GambitPart.GAMBIT_PART_UNTIL_END));
        DuelOdds odds = odds(side);
        effects.stream().filter(id -> id != 0).forEach(scratch.draft()::remove);
        side.melee().put(before.toBuilder());
        scratch.forget();
        return odds;
    }

    /** Of a first round with no Gambits, against each enemy who could accept the model's challenge. */
    public List<DuelOdds> ifIssued(ModelCard model) {
        Melee melee = combatOf(model);
        Combat before = melee.state();
        // A challenge that the model has just fought is still on the record.
        melee.put(before.toBuilder()
                .addAllFought(before.getDuellistsList())
                .clearDuellists()
                .clearDuel()
                .addDuellists(model.id()));
        List<DuelOdds> odds = new Champions(melee)
                .answerers().stream().map(foe -> firstRound(melee, foe, 0)).toList();
        melee.put(before.toBuilder());
        return odds;
    }

    /** The same, if the model accepts the challenge that has been issued. */
    public DuelOdds ifAccepted(ModelCard model) {
        return firstRound(combatOf(model), model, 1);
    }

    /** Of another round with no Gambits, for the duellist with the Advantage. The copy loses this round's effects. */
    public DuelOdds ifFoughtOn() {
        int id = scratch.loose(entity -> entity.getCombat().getAdvantage() != 0).get(0);
        scratch.effects().expire(Duration.DURATION_ROUND);
        return odds(DuelSide.of(scratch, scratch.get(id).getCombat().getAdvantage()));
    }

    private Melee combatOf(ModelCard model) {
        int unit = scratch.unitOf(model).id();
        return new Melee(
                scratch,
                scratch.loose(entity -> entity.getCombat().getUnitsList().contains(unit))
                        .get(0));
    }

    private static DuelOdds firstRound(Melee melee, ModelCard acceptor, int side) {
        Combat before = melee.state();
        melee.put(before.toBuilder()
                .addDuellists(acceptor.id())
                .addDuel(Duellist.newBuilder().setModel(before.getDuellists(0)))
                .addDuel(Duellist.newBuilder().setModel(acceptor.id()))
                .clearAdvantage()
                .setRound(1));
        DuelOdds odds = odds(new Duel(melee).side(side));
        melee.put(before.toBuilder());
        return odds;
    }

    private static DuelOdds odds(DuelSide side) {
        Focus.noteSupport(side.duel());
        return DuelOdds.of(side);
    }
}
