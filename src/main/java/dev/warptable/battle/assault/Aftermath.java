package dev.warptable.battle.assault;

import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.field.Contact;
import dev.warptable.battle.morale.Statuses;
import dev.warptable.battle.movement.Manoeuvre;
import dev.warptable.battle.movement.MoveExecution;
import dev.warptable.battle.movement.Retreat;
import dev.warptable.battle.rules.CurrentStats;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.shooting.ShootingAttack;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Rolls;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.engine.decision.Parameters;
import dev.warptable.proto.battle.AttackKind;
import dev.warptable.proto.battle.Combat;
import dev.warptable.proto.battle.MoveKind;
import dev.warptable.proto.battle.RollKind;
import dev.warptable.proto.battle.Status;
import dev.warptable.proto.battle.Topic;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What each unit of a combat does once it is resolved, the loser's first. */
final class Aftermath {
    private static final String HOLD = "hold";
    private static final String FALL_BACK = "fall-back";
    private static final String GUN_DOWN = "gun-down";
    private static final String PURSUE = "pursue";
    private static final String TARGET = "target";

    private Aftermath() {}

    private static @Nullable UnitCard next(Melee melee) {
        return melee.state().getUndecidedCount() == 0
                ? null
                : melee.battle().lineup().unit(melee.state().getUndecided(0));
    }

    static void ask(Battle battle, int id, Offers offers) {
        Melee melee = new Melee(battle, id);
        UnitCard unit = next(melee);
        if (unit == null
                || !battle.onTable(unit)
                || battle.has(unit, Status.STATUS_ROUTED)
                || battle.delegates(unit.seat(), Topic.TOPIC_AFTERMATH)) {
            return;
        }
        Combat combat = melee.state();
        String pinned = battle.has(unit, Status.STATUS_PINNED) ? "A Pinned unit cannot move." : null;
        offers.ask(unit.seat(), "The combat is resolved. What does " + unit.title() + " do?");
        if (melee.foesOf(unit).isEmpty()) {
            Manoeuvre.CONSOLIDATE.offer(battle, unit, pinned, offers);
            offerChase(melee, unit, pinned, offers);
            offers.orElse(HOLD, "Stay where it is");
        } else if (!combat.hasLoser() || combat.getLoser() == unit.seat()) {
            Manoeuvre.DISENGAGE.offer(
                    battle,
                    unit,
                    !combat.hasLoser()
                            ? "Only the loser of a combat may Disengage."
                            : whyNot(melee, unit, Permission.DISENGAGE, pinned),
                    offers);
            if (offers.allows(FALL_BACK, unit.id(), whyNot(melee, unit, Permission.TAKE_CHECKS, null))) {
                offers.add(FALL_BACK, unit.id(), "Fall Back, and be Routed");
            }
            offers.orElse(HOLD, "Hold");
        }
    }

    /** What a special rule has against it, or else the other reason. */
    private static @Nullable String whyNot(
            Melee melee, UnitCard unit, Permission permission, @Nullable String otherwise) {
        String forbidden = melee.context(unit).whyNot(permission);
        return forbidden != null ? forbidden : otherwise;
    }

    private static void offerChase(Melee melee, UnitCard unit, @Nullable String pinned, Offers offers) {
        Battle battle = melee.battle();
        List<UnitCard> fled = melee.state().getFledList().stream()
                .map(battle.lineup()::unit)
                .filter(enemy -> enemy.seat() != unit.seat() && battle.onTable(enemy))
                .toList();
        List<Integer> inRange = fled.stream()
                .filter(enemy -> ShootingAttack.canAttack(battle, unit, enemy, AttackKind.ATTACK_KIND_VOLLEY))
                .map(UnitCard::id)
                .toList();
        if (offers.allows(
                GUN_DOWN,
                unit.id(),
                whyNot(
                        melee,
                        unit,
                        Permission.GUN_DOWN,
                        inRange.isEmpty() ? "No unit that fell back is in range of a volley." : null))) {
            offers.add(GUN_DOWN, unit.id(), "Gun Down").addParameters(Parameters.entity(TARGET, "Target", inRange));
        }

        if (offers.allows(
                PURSUE,
                unit.id(),
                fled.isEmpty() ? "No unit fell back." : whyNot(melee, unit, Permission.PURSUE, pinned))) {
            offers.add(PURSUE, unit.id(), "Pursue")
                    .addParameters(Parameters.entity(
                            TARGET, "Target", fled.stream().map(UnitCard::id).toList()));
        }
    }

    static void choose(Battle battle, int id, Choice choice) {
        Melee melee = new Melee(battle, id);
        UnitCard unit = takeNext(melee);
        switch (choice.verb()) {
            case HOLD -> melee.pileIn(unit, battle.present(unit));
            case FALL_BACK -> fallBack(melee, unit, "choosing to fall back");
            case GUN_DOWN ->
                ShootingAttack.beginIfAble(
                        battle, unit, battle.lineup().unit(choice.entity(TARGET)), AttackKind.ATTACK_KIND_VOLLEY);
            case PURSUE -> pursue(battle, unit, battle.lineup().unit(choice.entity(TARGET)));
            default -> breakOff(melee, unit, Manoeuvre.of(choice).orElseThrow(), choice);
        }
    }

    static void chooseByDefault(Battle battle, int id) {
        Melee melee = new Melee(battle, id);
        if (next(melee) != null) {
            UnitCard unit = takeNext(melee);
            if (battle.has(unit, Status.STATUS_ROUTED)) {
                fallBack(melee, unit, "");
            } else {
                melee.pileIn(unit, battle.present(unit));
            }
        }
    }

    private static UnitCard takeNext(Melee melee) {
        List<Integer> undecided = melee.state().getUndecidedList();
        melee.put(melee.state().toBuilder().clearUndecided().addAllUndecided(undecided.subList(1, undecided.size())));
        melee.battle().flow().repeat();
        return melee.battle().lineup().unit(undecided.get(0));
    }

    /** A unit that cannot Disengage cleanly is Routed. */
    private static void breakOff(Melee melee, UnitCard unit, Manoeuvre manoeuvre, Choice choice) {
        boolean moved = !MoveExecution.manoeuvre(melee.battle(), unit, manoeuvre, choice)
                .isEmpty();
        if (manoeuvre == Manoeuvre.DISENGAGE && moved) {
            melee.put(melee.state().toBuilder().addDeparted(unit.id()));
        } else if (manoeuvre == Manoeuvre.DISENGAGE && Statuses.takesChecks(melee.battle(), unit)) {
            fallBack(melee, unit, "failing to Disengage");
        }
    }

    private static void fallBack(Melee melee, UnitCard unit, String cause) {
        Battle battle = melee.battle();
        Statuses.gain(battle, unit, Status.STATUS_ROUTED, cause);
        melee.put(melee.state().toBuilder().addDeparted(unit.id()).addFled(unit.id()));
        Retreat.fallBack(battle, unit);
        Contact.release(battle, unit);
    }

    private static void pursue(Battle battle, UnitCard unit, UnitCard quarry) {
        int rolled = Rolls.total(battle, RollKind.ROLL_KIND_PURSUIT, unit, Rolls.ONE_DIE, "");
        ContactMove contactMove = new ContactMove(
                battle,
                unit,
                List.of(quarry),
                model -> CurrentStats.of(battle, model, Stat.I).value() + rolled);
        if (!contactMove.reach(MoveKind.MOVE_KIND_PURSUE)) {
            contactMove.approach(MoveKind.MOVE_KIND_PURSUE);
        }
    }
}
