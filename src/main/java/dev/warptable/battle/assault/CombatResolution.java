package dev.warptable.battle.assault;

import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.field.Contact;
import dev.warptable.battle.morale.Statuses;
import dev.warptable.battle.rules.CurrentStats;
import dev.warptable.battle.rules.ModifiedStat;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.battle.scoring.Scores;
import dev.warptable.battle.state.Battle;
import dev.warptable.engine.flow.Procedure;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.Clash;
import dev.warptable.proto.battle.Combat;
import dev.warptable.proto.battle.CombatPenalty;
import dev.warptable.proto.battle.CombatResolved;
import dev.warptable.proto.battle.Status;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Decides who won a combat, and whether the loser breaks. */
public final class CombatResolution {
    public static final Procedure<Battle> PROCEDURE = new Procedure<Battle>("resolution")
            .stage("TALLY", (battle, id) -> tally(new Melee(battle, id)))
            .decision("AFTERMATH", Aftermath::ask, Aftermath::choose, Aftermath::chooseByDefault)
            .stage("END", (battle, id) -> end(new Melee(battle, id)));

    private static final String LOSING = "losing the combat";

    private CombatResolution() {}

    private static void tally(Melee melee) {
        Battle battle = melee.battle();
        // A fight against nothing but vehicles has no winner, unless it wrecks them.
        List<Integer> present = melee.seats().stream()
                .filter(seat -> melee.numbers(seat, false) > 0)
                .toList();
        Combat.Builder combat = melee.state().toBuilder();
        if (present.size() < 2) {
            if (present.isEmpty()
                    || !melee.units(Battle.enemyOf(present.get(0))).isEmpty()) {
                return;
            }
            combat.setLoser(Battle.enemyOf(present.get(0)));
        } else {
            for (int seat : melee.seats()) {
                int bonus = melee.units(seat).stream()
                        .mapToInt(unit -> melee.context(unit).value(Quantity.COMBAT_POINTS, 0))
                        .sum();
                combat.setPoints(
                        seat,
                        combat.getPoints(seat)
                                + bonus
                                + (melee.numbers(seat, false) > melee.numbers(Battle.enemyOf(seat), false) ? 1 : 0));
            }
            if (combat.getPoints(0) != combat.getPoints(1)) {
                combat.setLoser(combat.getPoints(0) < combat.getPoints(1) ? 0 : 1);
            }
        }
        CombatResolved.Builder event =
                CombatResolved.newBuilder().addAllUnits(combat.getUnitsList()).addAllPoints(combat.getPointsList());
        battle.emit(BattleEvent.newBuilder()
                .setCombatResolved(combat.hasLoser() ? event.setLoser(combat.getLoser()) : event));
        int first = combat.hasLoser() ? combat.getLoser() : battle.activeSeat();
        Stream.of(first, Battle.enemyOf(first))
                .flatMap(seat -> melee.units(seat).stream())
                .filter(unit -> !unit.vehicle())
                .forEach(unit -> combat.addUndecided(unit.id()));
        melee.put(combat);
        if (combat.hasLoser()) {
            testNerve(melee, combat.getLoser());
        }
    }

    /** One check for all the loser's units, on the best of their majorities and leaders. */
    private static void testNerve(Melee melee, int seat) {
        Battle battle = melee.battle();
        List<UnitCard> units = melee.units(seat).stream()
                .filter(unit -> Statuses.takesChecks(battle, unit) && !battle.has(unit, Status.STATUS_ROUTED))
                .toList();
        int margin =
                melee.state().getPoints(Battle.enemyOf(seat)) - melee.state().getPoints(seat);
        units.stream()
                .map(battle::standing)
                .flatMap(models -> Stream.concat(
                        Stream.of(CurrentStats.majority(models, Stat.LD)),
                        models.stream().filter(model -> melee.context(model).may(Permission.LEAD))))
                .max(Comparator.comparingInt(
                        model -> CurrentStats.of(battle, model, Stat.LD).value()))
                .filter(model -> !Statuses.passes(
                        melee.context(model),
                        Status.STATUS_ROUTED,
                        LOSING,
                        rating -> unnerved(melee, model, rating.plus("the margin", -Math.max(0, margin)))))
                .ifPresent(broken -> units.forEach(unit -> Statuses.gain(battle, unit, Status.STATUS_ROUTED, LOSING)));
    }

    private static ModifiedStat unnerved(Melee melee, ModelCard model, ModifiedStat leadership) {
        ModifiedStat rating = leadership;
        for (CombatPenalty penalty : melee.state().getPenaltiesList()) {
            if (penalty.getSeat() == model.seat() && melee.context(model).may(Permission.TAKE_MENTAL_PENALTIES)) {
                rating = rating.plus(penalty.getSource(), -penalty.getAmount());
            }
        }
        return rating;
    }

    private static void end(Melee melee) {
        Battle battle = melee.battle();
        Combat combat = melee.state();
        battle.draft().remove(melee.id());
        for (Clash near : combat.getMarkersList()) {
            UnitCard driven = battle.lineup().unit(near.getUnit());
            if (combat.getFledList().contains(driven.id()) || !battle.onTable(driven)) {
                combat.getAttackersList().stream()
                        .map(battle.lineup()::unit)
                        .filter(unit -> unit.seat() != driven.seat())
                        .forEach(victor -> Scores.forClearing(battle, victor, driven, List.of(near.getOther())));
            }
        }
        combat.getUnitsList()
                .forEach(unit -> Contact.release(battle, battle.lineup().unit(unit)));
    }
}
