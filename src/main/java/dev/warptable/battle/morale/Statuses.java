package dev.warptable.battle.morale;

import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.army.Rule;
import dev.warptable.battle.army.SubType;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.field.Coherency;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.CurrentStats;
import dev.warptable.battle.state.ModifiedStat;
import dev.warptable.battle.state.Rolls;
import dev.warptable.content.DiceExpression;
import dev.warptable.content.Names;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.CheckKind;
import dev.warptable.proto.battle.Damage;
import dev.warptable.proto.battle.RollKind;
import dev.warptable.proto.battle.Status;
import dev.warptable.proto.battle.StatusChanged;
import dev.warptable.proto.battle.Wound;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;

/** Gaining, avoiding and shaking off Pinned, Suppressed, Stunned and Routed. */
public final class Statuses {
    public static final List<Status> ALL =
            List.of(Status.STATUS_PINNED, Status.STATUS_SUPPRESSED, Status.STATUS_STUNNED, Status.STATUS_ROUTED);

    private static final DiceExpression MALEFIC_WOUNDS = new DiceExpression(1, 3, 0);
    private static final Wound MALEFIC_WOUND =
            Wound.newBuilder().setArmourPenetration(2).setDamage(1).build();

    private Statuses() {}

    /** Gives the unit a status. A Malefic unit takes wounds instead. */
    public static void gain(Battle battle, UnitCard unit, Status status) {
        if (battle.has(unit, status)
                || unit.contains(ModelType.AUTOMATA)
                || unit.contains(SubType.FLYER)
                || (unit.vehicle() && status == Status.STATUS_ROUTED)) {
            return;
        }
        if (unit.contains(SubType.MALEFIC) && battle.all(unit, SubType.MALEFIC)) {
            String cause = "being Malefic and " + title(status);
            int wounds = battle.any(unit, Rule.TOTEM)
                    ? 1
                    : Rolls.total(
                            battle,
                            RollKind.ROLL_KIND_HITS,
                            unit,
                            MALEFIC_WOUNDS,
                            unit.title() + ", for " + cause + ",");
            battle.inflict(Damage.newBuilder()
                    .setUnit(unit.id())
                    .setSource(cause)
                    .setUnsaveable(true)
                    .addAllWounds(Collections.nCopies(wounds, MALEFIC_WOUND)));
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

    /** Whether the unit makes checks against statuses. Vehicles and Automata do not. */
    public static boolean takesChecks(UnitCard unit) {
        return !unit.vehicle() && !unit.contains(ModelType.AUTOMATA);
    }

    /** The unit checks, and gains the status if it fails. */
    public static void resist(Battle battle, UnitCard unit, Status status, int penalty, String cause) {
        resist(battle, unit, status, penalty, cause, 0);
    }

    /** The same, with a medic's bonus. */
    static void resist(Battle battle, UnitCard unit, Status status, int penalty, String cause, int tended) {
        int steadiness = status != Status.STATUS_ROUTED && battle.all(unit, SubType.HEAVY) ? 1 : 0;
        int felt = unit.contains(SubType.MALEFIC) ? 0 : penalty;
        resist(
                battle,
                unit,
                status,
                cause,
                rating -> rating.plus(cause, -felt).plus("Heavy", steadiness).plus(Rule.NARTHECIUM.title(), tended));
    }

    public static void resistUnmodified(Battle battle, UnitCard unit, Status status, String cause) {
        resist(battle, unit, status, cause, rating -> ModifiedStat.plain(rating.base()));
    }

    private static void resist(
            Battle battle, UnitCard unit, Status status, String cause, UnaryOperator<ModifiedStat> adjust) {
        if (takesChecks(unit) && !battle.has(unit, status) && !passes(battle, unit, status, cause, adjust)) {
            gain(battle, unit, status);
        }
    }

    /** The check that goes with a status: Leadership for Routed, Cool for the rest. */
    public static boolean passes(Battle battle, UnitCard unit, Status status, String cause) {
        return passes(battle, unit, status, cause, rating -> rating);
    }

    private static boolean passes(
            Battle battle, UnitCard unit, Status status, String cause, UnaryOperator<ModifiedStat> adjust) {
        Stat stat = checkedOn(status);
        return passes(battle, CurrentStats.bestModelForCheck(battle, unit, stat), stat, cause, adjust);
    }

    static Stat checkedOn(Status status) {
        return status == Status.STATUS_ROUTED ? Stat.LD : Stat.CL;
    }

    /** Makes a Leadership or Cool check on one model's characteristic, and returns whether it passed. */
    public static boolean passes(
            Battle battle, ModelCard model, Stat stat, String cause, UnaryOperator<ModifiedStat> adjust) {
        ModifiedStat rating = adjust.apply(CurrentStats.of(battle, model, stat));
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

    /** The Statuses sub-phase, for a unit that is no vehicle: a check for each status. */
    public static void recover(Battle battle, UnitCard unit) {
        for (Status status : battle.state(unit).getStatusesList()) {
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

    /**
     * Checks the active seat's coherency at the start of the Shooting and Assault phases. A unit in a melee is excused,
     * since that scatters models.
     */
    public static void checkCoherency(Battle battle) {
        for (UnitCard unit : battle.lineup().units(battle.activeSeat())) {
            if (!battle.locked(unit) && !Coherency.holds(battle, unit)) {
                resist(battle, unit, Status.STATUS_SUPPRESSED, 0, "broken coherency");
            }
        }
    }
}
