package dev.warptable.battle.morale;

import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.army.Rule;
import dev.warptable.battle.army.Stat;
import dev.warptable.battle.army.SubType;
import dev.warptable.battle.field.Coherency;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.ModelCard;
import dev.warptable.battle.state.Rating;
import dev.warptable.battle.state.Ratings;
import dev.warptable.battle.state.Rolls;
import dev.warptable.battle.state.UnitCard;
import dev.warptable.content.Names;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.CheckKind;
import dev.warptable.proto.battle.RollKind;
import dev.warptable.proto.battle.Status;
import dev.warptable.proto.battle.StatusChanged;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Gaining, avoiding and shaking off Pinned, Suppressed, Stunned and Routed. */
public final class Statuses {
    public static final List<Status> ALL =
            List.of(Status.STATUS_PINNED, Status.STATUS_SUPPRESSED, Status.STATUS_STUNNED, Status.STATUS_ROUTED);

    private Statuses() {}

    public static void gain(Battle battle, UnitCard unit, Status status) {
        if (battle.has(unit, status)
                || unit.contains(ModelType.AUTOMATA)
                || (unit.vehicle() && status == Status.STATUS_ROUTED)) {
            return;
        }
        if (status == Status.STATUS_ROUTED) {
            clear(battle, unit);
        }
        battle.put(unit, battle.state(unit).toBuilder().addStatuses(status));
        report(battle, unit, status, true);
    }

    public static void lose(Battle battle, UnitCard unit, Status status) {
        List<Status> left = new ArrayList<>(battle.state(unit).getStatusesList());
        if (left.remove(status)) {
            battle.put(unit, battle.state(unit).toBuilder().clearStatuses().addAllStatuses(left));
            report(battle, unit, status, false);
        }
    }

    public static void clear(Battle battle, UnitCard unit) {
        battle.state(unit).getStatusesList().forEach(status -> lose(battle, unit, status));
    }

    private static void report(Battle battle, UnitCard unit, Status status, boolean gained) {
        battle.emit(BattleEvent.newBuilder()
                .setStatus(StatusChanged.newBuilder()
                        .setUnit(unit.id())
                        .setStatus(status)
                        .setGained(gained)));
    }

    /** Vehicles and Automata have no nerves to test. */
    public static boolean takesChecks(UnitCard unit) {
        return !unit.vehicle() && !unit.contains(ModelType.AUTOMATA);
    }

    /** The unit checks, and gains the status if it fails. */
    public static void resist(Battle battle, UnitCard unit, Status status, int penalty, String cause) {
        int steadiness = status != Status.STATUS_ROUTED && battle.all(unit, SubType.HEAVY) ? 1 : 0;
        resist(
                battle,
                unit,
                status,
                cause,
                rating -> rating.plus(cause, -penalty).plus("Heavy", steadiness));
    }

    public static void resistUnmodified(Battle battle, UnitCard unit, Status status, String cause) {
        resist(battle, unit, status, cause, rating -> Rating.plain(rating.base()));
    }

    private static void resist(
            Battle battle, UnitCard unit, Status status, String cause, UnaryOperator<Rating> adjust) {
        if (takesChecks(unit) && !battle.has(unit, status) && !passes(battle, unit, status, cause, adjust)) {
            gain(battle, unit, status);
        }
    }

    /** The check that goes with a status: Leadership for Routed, Cool for the rest. */
    public static boolean passes(Battle battle, UnitCard unit, Status status, String cause) {
        return passes(battle, unit, status, cause, rating -> rating);
    }

    private static boolean passes(
            Battle battle, UnitCard unit, Status status, String cause, UnaryOperator<Rating> adjust) {
        Stat stat = status == Status.STATUS_ROUTED ? Stat.LD : Stat.CL;
        return passes(battle, Ratings.bestSpokesman(battle, unit, stat), stat, cause, adjust);
    }

    /** A Leadership or Cool check on one model's characteristic. */
    public static boolean passes(
            Battle battle, ModelCard model, Stat stat, String cause, UnaryOperator<Rating> adjust) {
        Rating rating = adjust.apply(Ratings.of(battle, model, stat));
        if (stat == Stat.LD) {
            int floor = Math.min(rating.base(), model.rules().x(Rule.STEADFAST));
            rating = floor > rating.value() ? rating.plus(Rule.STEADFAST.title(), floor - rating.unbounded()) : rating;
        }
        return Check.make(
                        battle,
                        stat == Stat.LD ? CheckKind.CHECK_KIND_LEADERSHIP : CheckKind.CHECK_KIND_COOL,
                        model,
                        rating,
                        cause)
                .passed();
    }

    public static Status named(String title) {
        return ALL.stream()
                .filter(status -> Names.same(title(status), title))
                .findFirst()
                .orElseThrow();
    }

    /** The Statuses sub-phase: a check for each status, or one repair roll for a vehicle. */
    public static void recover(Battle battle, UnitCard unit) {
        List<Status> statuses = battle.state(unit).getStatusesList();
        if (statuses.isEmpty() || !battle.onTable(unit)) {
            return;
        }
        if (unit.vehicle()) {
            int target = Math.min(Rolls.D6, unit.models().get(0).rules().on(Rule.AUTO_REPAIR));
            if (Rolls.test(battle, RollKind.ROLL_KIND_REPAIR, unit, target, "")) {
                lose(battle, unit, statuses.get(0));
            }
            return;
        }
        for (Status status : statuses) {
            if (passes(battle, unit, status, "shaking off " + title(status))) {
                lose(battle, unit, status);
            }
        }
    }

    public static String title(Status status) {
        return switch (status) {
            case STATUS_PINNED -> "Pinned";
            case STATUS_SUPPRESSED -> "Suppressed";
            case STATUS_STUNNED -> "Stunned";
            case STATUS_ROUTED -> "Routed";
            default -> throw new IllegalArgumentException(status.name());
        };
    }

    /** At the start of the Shooting and Assault phases. A melee scatters models, so it is excused. */
    public static void checkCoherency(Battle battle) {
        for (UnitCard unit : battle.lineup().units(battle.activeSeat())) {
            if (!battle.locked(unit) && !Coherency.holds(battle, unit)) {
                resist(battle, unit, Status.STATUS_SUPPRESSED, 0, "broken coherency");
            }
        }
    }
}
