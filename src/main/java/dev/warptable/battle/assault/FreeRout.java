package dev.warptable.battle.assault;

import dev.warptable.battle.assault.contact.ContactMove;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.field.Contact;
import dev.warptable.battle.morale.Statuses;
import dev.warptable.battle.movement.forced.Retreat;
import dev.warptable.battle.reaction.ReactionWindows;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.state.Battle;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.engine.decision.Parameters;
import dev.warptable.engine.flow.Procedure;
import dev.warptable.proto.battle.MoveKind;
import dev.warptable.proto.battle.Status;
import dev.warptable.proto.battle.Trigger;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** The Rout sub-phase of a unit that a rule lets fall back in any direction, even into an enemy. */
public final class FreeRout {
    public static final Procedure<Battle> PROCEDURE =
            new Procedure<Battle>("free-rout").decision("DIRECTION", FreeRout::ask, FreeRout::answer);

    private static final String RUN = "run";
    private static final String RUN_AT = "run-at";
    private static final String HEADING = "heading";
    private static final String TARGET = "target";

    private FreeRout() {}

    /** Makes a Routed unit's move of its own turn, asking which way if it has a choice. */
    public static void begin(Battle battle, UnitCard unit) {
        if (battle.onTable(unit) && RuleContext.of(battle, unit).may(Permission.ROUT_ANYWHERE)) {
            ReactionWindows.open(battle, Trigger.TRIGGER_ENEMY_FALLING_BACK, unit.id());
            battle.flow().call(PROCEDURE, unit.id());
        } else {
            Retreat.rout(battle, unit);
        }
    }

    private static void ask(Battle battle, int id, Offers offers) {
        UnitCard unit = battle.lineup().unit(id);
        // A reaction may have caught or destroyed it.
        if (!battle.onTable(unit) || battle.locked(unit)) {
            return;
        }
        offers.ask(unit.seat(), rule(battle, unit) + ": which way does " + unit.title() + " fall back?");
        offers.add("fall-back", id, "Toward its own table edge");
        offers.add(RUN, id, "In another direction")
                .addParameters(Parameters.number(HEADING, "Degrees from the x axis toward the y axis", 0, 359, 0));
        List<Integer> enemies = battle.lineup().units(Battle.enemyOf(unit.seat())).stream()
                .filter(battle::onTable)
                .sorted(Comparator.comparingDouble(enemy -> Contact.gap(battle, unit, enemy)))
                .map(UnitCard::id)
                .toList();
        if (!enemies.isEmpty()) {
            offers.add(RUN_AT, id, "At an enemy; contact ends its rout")
                    .addParameters(Parameters.entity(TARGET, "Target", enemies));
        }
    }

    private static String rule(Battle battle, UnitCard unit) {
        return Objects.requireNonNullElse(RuleContext.of(battle, unit).allowedBy(Permission.ROUT_ANYWHERE), "its rout");
    }

    private static void answer(Battle battle, int id, Choice choice) {
        UnitCard unit = battle.lineup().unit(id);
        switch (choice.verb()) {
            case RUN -> Retreat.fallBackAlong(battle, unit, choice.number(HEADING));
            case RUN_AT -> runAt(battle, unit, battle.lineup().unit(choice.entity(TARGET)));
            default -> Retreat.fallBack(battle, unit);
        }
    }

    /** Reaching the enemy is no charge, and gives none of a charge's bonuses. */
    private static void runAt(Battle battle, UnitCard unit, UnitCard enemy) {
        String rule = rule(battle, unit);
        Retreat.fallBackBy(battle, unit, inches -> {
            ContactMove move = new ContactMove(battle, unit, List.of(enemy), inches);
            if (!move.reach(MoveKind.MOVE_KIND_FALL_BACK)) {
                move.approach(MoveKind.MOVE_KIND_FALL_BACK);
            } else if (battle.onTable(unit)) {
                Statuses.lose(battle, unit, Status.STATUS_ROUTED, rule);
            }
            return false;
        });
    }
}
