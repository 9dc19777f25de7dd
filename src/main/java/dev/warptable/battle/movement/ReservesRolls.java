package dev.warptable.battle.movement;

import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.reaction.ReactionWindows;
import dev.warptable.battle.rules.HooksInPlay;
import dev.warptable.battle.rules.ModifiedStat;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.hook.Circumstance;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Rolls;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.engine.decision.Parameters;
import dev.warptable.proto.battle.Deed;
import dev.warptable.proto.battle.DiceRolled;
import dev.warptable.proto.battle.RollKind;
import dev.warptable.proto.table.Roll;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rolls by which units leave Reserves. They are made in the army's order, but the player may first roll for a unit
 * where that matters: to guide it in by Deep Strike, which one unit in a turn may be, or to choose who takes a first
 * roll that differs from the rest.
 */
final class ReservesRolls {
    private static final int ARRIVES_ON = 3;
    private static final int NO_ROLL = 0;
    private static final String ROLL = "reserves-roll";
    private static final String GUIDE = "guide";
    private static final String SUMMON = "summon";
    private static final String TARGET = "target";
    private static final String FLANK = "reserves-flank";

    private ReservesRolls() {}

    static void ask(Battle battle, int unused, Offers offers) {
        if (!HooksInPlay.include(battle, Quantity.RESERVES_ROLL)
                && !HooksInPlay.include(battle, Permission.SKIP_RESERVES_ROLL)
                && !HooksInPlay.include(battle, Permission.SUMMON)) {
            return;
        }
        offers.ask(battle.activeSeat(), "Reserves: roll for one unit before the rest?");
        List<UnitCard> due = due(battle);
        if (!hasAnyUsed(battle, GUIDE)) {
            List<UnitCard> able = new ArrayList<>(due);
            able.removeIf(unit -> Reserves.whyNotDeepStrike(battle, unit) != null);
            able.forEach(unit -> offerGuiding(battle, unit, offers));
            offerSummoning(battle, able, offers);
        }
        for (UnitCard unit : due.size() > 1 ? due : List.<UnitCard>of()) {
            ModifiedStat now = target(next(battle, unit));
            if (now.value() != target(RuleContext.of(battle, unit)).value()) {
                offers.add(ROLL, unit.id(), "Roll first for " + unit.name() + ": " + describe(now));
            }
        }
        offers.orElse(ReactionWindows.PASS, "Roll for all of them in order");
    }

    private static void offerGuiding(Battle battle, UnitCard unit, Offers offers) {
        RuleContext context = next(battle, unit);
        ModifiedStat guided = target(context.during(Circumstance.GUIDED_ARRIVAL));
        if (guided.value() < target(context).value()) {
            offers.add(GUIDE, unit.id(), "Guide " + unit.name() + " in by Deep Strike: " + describe(guided));
        }
    }

    private static void offerSummoning(Battle battle, List<UnitCard> able, Offers offers) {
        for (ModelCard model : HooksInPlay.candidates(battle, battle.activeSeat(), Permission.SUMMON)) {
            RuleContext summoner = RuleContext.of(battle, model);
            List<Integer> answering = able.stream()
                    .filter(unit ->
                            battle.isPresent(model) && summoner.against(unit).may(Permission.SUMMON))
                    .map(UnitCard::id)
                    .toList();
            if (!answering.isEmpty()) {
                offers.add(SUMMON, model.id(), "Summon a unit to Deep Strike beside " + model.shortTitle())
                        .addParameters(Parameters.entity(TARGET, "The unit in Reserves", answering));
            }
        }
    }

    private static String describe(ModifiedStat target) {
        return (target.value() == NO_ROLL ? "no roll" : target.value() + "+") + " with " + target.lastSource();
    }

    static void answer(Battle battle, int unused, Choice choice) {
        if (choice.verb().equals(ReactionWindows.PASS)) {
            return;
        }
        battle.flow().repeat();
        if (choice.verb().equals(SUMMON)) {
            summon(
                    battle,
                    battle.lineup().model(choice.subject()),
                    battle.lineup().unit(choice.entity(TARGET)));
        } else {
            UnitCard unit = battle.lineup().unit(choice.subject());
            if (choice.verb().equals(GUIDE)) {
                guide(battle, unit, 0);
            }
            roll(battle, unit);
        }
    }

    private static void summon(Battle battle, ModelCard summoner, UnitCard unit) {
        guide(battle, unit, summoner.id());
        waive(
                battle,
                unit,
                Objects.requireNonNull(
                        RuleContext.of(battle, summoner).against(unit).allowedBy(Permission.SUMMON)));
    }

    private static void guide(Battle battle, UnitCard unit, int summoner) {
        battle.put(unit, battle.state(unit).toBuilder().addUsed(GUIDE).setSummoner(summoner));
    }

    static void rollTheRest(Battle battle, int unused) {
        due(battle).forEach(unit -> roll(battle, unit));
    }

    private static List<UnitCard> due(Battle battle) {
        List<UnitCard> due = Reserves.waiting(battle);
        due.removeIf(unit -> battle.did(unit, Deed.DEED_CALLED_FROM_RESERVES) || battle.uses(unit, ROLL) > 0);
        return due;
    }

    private static boolean hasAnyUsed(Battle battle, String verb) {
        for (UnitCard unit : battle.lineup().units(battle.activeSeat())) {
            if (battle.uses(unit, verb) > 0) {
                return true;
            }
        }
        return false;
    }

    /** The moment of the unit's roll, if that is made next. */
    private static RuleContext next(Battle battle, UnitCard unit) {
        return RuleContext.of(battle, unit).during(Circumstance.FIRST_RESERVES_ROLL, !hasAnyUsed(battle, ROLL));
    }

    private static ModifiedStat target(RuleContext context) {
        String waiver = context.allowedBy(Permission.SKIP_RESERVES_ROLL);
        return waiver == null
                ? context.explain(Quantity.RESERVES_ROLL, ARRIVES_ON)
                : ModifiedStat.plain(ARRIVES_ON).setTo(waiver, NO_ROLL);
    }

    private static void roll(Battle battle, UnitCard unit) {
        RuleContext context = next(battle, unit).during(Circumstance.GUIDED_ARRIVAL, isGuided(battle, unit));
        ModifiedStat target = target(context);
        if (target.value() == NO_ROLL) {
            waive(battle, unit, target.lastSource());
            return;
        }
        battle.use(unit, ROLL);
        Roll.Builder roll = Rolls.start(unit.seat(), target.value());
        int face = Rolls.add(battle, roll);
        boolean passed = Rolls.passes(face, target.value());
        ModifiedStat flank = context.explain(Quantity.OUTFLANK_ROLL, Rolls.NEVER);
        boolean flanks = passed && flank.value() < Rolls.NEVER && face + ARRIVES_ON - target.value() >= flank.value();
        String cause = Stream.of(target.lastSource(), flanks ? flank.lastSource() : "")
                .filter(source -> !source.isEmpty())
                .collect(Collectors.joining(" and "));
        Rolls.report(battle, event(unit, cause).setPassed(passed), roll);
        if (passed) {
            battle.mark(unit, Deed.DEED_CALLED_FROM_RESERVES);
        }
        if (flanks) {
            battle.use(unit, FLANK);
        }
    }

    private static void waive(Battle battle, UnitCard unit, String cause) {
        Rolls.report(battle, event(unit, cause).setPassed(true));
        battle.mark(unit, Deed.DEED_CALLED_FROM_RESERVES);
    }

    private static DiceRolled.Builder event(UnitCard unit, String cause) {
        return DiceRolled.newBuilder()
                .setKind(RollKind.ROLL_KIND_RESERVES)
                .setUnit(unit.id())
                .setCause(cause);
    }

    /** Whether its player has bound it to arrive by Deep Strike in this turn. */
    static boolean isGuided(Battle battle, UnitCard unit) {
        return battle.uses(unit, GUIDE) > 0;
    }

    /** Whether its roll in this turn was high enough to let it Outflank. */
    static boolean wonFlank(Battle battle, UnitCard unit) {
        return battle.uses(unit, FLANK) > 0;
    }

    /** The model that has summoned it in this turn, or null. */
    static @Nullable ModelCard summoner(Battle battle, UnitCard unit) {
        int id = isGuided(battle, unit) ? battle.state(unit).getSummoner() : 0;
        return id == 0 ? null : battle.lineup().model(id);
    }
}
