package dev.warptable.d100.turn;

import dev.warptable.content.Names;
import dev.warptable.d100.check.HitLocation;
import dev.warptable.d100.pack.ActionCost;
import dev.warptable.d100.pack.ConditionFlag;
import dev.warptable.d100.pack.Subtype;
import dev.warptable.d100.sheet.ActionBudget;
import dev.warptable.d100.sheet.Actor;
import dev.warptable.d100.sheet.Conditions;
import dev.warptable.d100.sheet.Foes;
import dev.warptable.d100.sheet.Game;
import dev.warptable.encounter.map.Path;
import dev.warptable.encounter.map.Scale;
import dev.warptable.encounter.setup.NamedEnum;
import dev.warptable.encounter.state.Durations;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.engine.decision.Parameters;
import dev.warptable.proto.Option;
import dev.warptable.proto.d100.Weapon;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The attacks that a character can make now: each weapon in each of its modes. */
record AttackOptions(ActionBudget budget) {
    private static final List<AttackMode> MODES = List.of(AttackMode.values());
    private static final List<String> LOCATIONS =
            HitLocation.ALL.stream().map(HitLocation::words).toList();
    private static final int LONGEST_RANGE = 4;
    private static final int SHORTEST_CHARGE = 4 * Scale.UNIT;

    /** With bare hands when no melee weapon is ready. */
    static List<Weapon> weapons(Actor actor) {
        List<Weapon> weapons = new ArrayList<>(actor.sheet().getWeaponsList());
        if (weapons.stream().noneMatch(weapon -> isReadyForMelee(weapon) || Names.same(weapon.getName(), "Unarmed"))) {
            weapons.add(actor.game()
                    .contentIndex()
                    .weapons()
                    .get("Unarmed")
                    .weapon()
                    .build());
        }
        return weapons;
    }

    static boolean isReadyForMelee(Weapon weapon) {
        return weapon.getRange() == 0 && !weapon.getStowed();
    }

    void offer(Offers offers) {
        Actor actor = budget.actor();
        if (!offers.explaining() && budget.whyNot("", ActionCost.HALF, Set.of(Subtype.ATTACK)) != null) {
            return;
        }
        Foes foes = new Foes(actor);
        List<Actor> others = foes.others();
        boolean engaged = !foes.engaged().isEmpty();
        for (Weapon weapon : weapons(actor)) {
            for (AttackMode mode : MODES) {
                if (mode.mostHits(weapon) > 0) {
                    String verb = ActionBudget.verb(mode.verb, weapon.getName());
                    if (offers.allows(verb, actor.id(), whyNot(weapon, mode, engaged))) {
                        offer(offers, verb, weapon, mode, others);
                    }
                }
            }
        }
    }

    private void offer(Offers offers, String verb, Weapon weapon, AttackMode mode, List<Actor> others) {
        Actor actor = budget.actor();
        List<Integer> targets = new ArrayList<>();
        for (Actor other : others) {
            String reason = isInRange(weapon, mode, other)
                    ? whyNotAt(mode, other)
                    : offers.explaining() ? range(weapon, mode, other) : "";
            if (offers.allows(verb, actor.id(), other.id(), reason)) {
                targets.add(other.id());
            }
        }
        if (offers.allows(verb, actor.id(), targets.isEmpty() ? "No target is in range and sight for that." : null)) {
            Option.Builder option = offers.add(
                            verb, actor.id(), budget.label(mode.title() + ": " + weapon.getName(), mode.cost))
                    .addParameters(Parameters.entity("target", "Target", targets));
            if (mode == AttackMode.CALLED_SHOT) {
                option.addParameters(Parameters.choice("location", "Location", LOCATIONS));
            }
        }
    }

    private @Nullable String whyNot(Weapon weapon, AttackMode mode, boolean engaged) {
        String reason = budget.whyNot(mode.verb, mode.cost, mode.subtypes());
        if (reason != null) {
            return reason;
        }
        if (weapon.getStowed() || weapon.getJammed()) {
            return weapon.getName() + (weapon.getStowed() ? " must be readied first." : " is jammed.");
        }
        if (engaged && weapon.getRange() > 0 && !weapon.getPistol()) {
            return "Only a pistol can be fired in melee.";
        }
        if (mode == AttackMode.CHARGE) {
            return engaged
                    ? "Nobody can charge out of melee."
                    : budget.actor().conditions().whyNot(ConditionFlag.NO_RUNNING);
        }
        return null;
    }

    private @Nullable String whyNotAt(AttackMode mode, Actor other) {
        Foes foes = new Foes(budget.actor());
        Actor shunned = mode == AttackMode.CHARGE ? foes.shunned() : null;
        if (shunned != null && Moves.approaches(budget.actor(), other.at(), shunned)) {
            return budget.actor().name() + " dare not approach " + shunned.name() + ".";
        }
        return foes.whyNotTarget(other);
    }

    private boolean isInRange(Weapon weapon, AttackMode mode, Actor other) {
        int distance = budget.actor().distanceTo(other);
        if (mode == AttackMode.CHARGE) {
            int run = distance - Moves.CONTACT;
            return run >= SHORTEST_CHARGE && run <= budget.actor().abilities().pace(3);
        }
        return distance <= reach(weapon);
    }

    private static int reach(Weapon weapon) {
        return weapon.getRange() == 0 ? Actor.REACH : LONGEST_RANGE * weapon.getRange() * Scale.UNIT;
    }

    private String range(Weapon weapon, AttackMode mode, Actor other) {
        String limit = mode == AttackMode.CHARGE
                ? "a charge covers from 4 m to "
                        + Game.SCALE.length(budget.actor().abilities().pace(3)) + " and stops 1 m short"
                : weapon.getName() + " reaches " + Game.SCALE.length(reach(weapon));
        return other.name() + " is " + Game.SCALE.length(budget.actor().distanceTo(other)) + " away, and " + limit
                + ".";
    }

    /** False when the choice is no attack. */
    boolean take(Choice choice) {
        Actor actor = budget.actor();
        for (AttackMode mode : MODES) {
            if (choice.verb().startsWith(mode.verb + "/")) {
                Weapon weapon = weapons(actor).stream()
                        .filter(each ->
                                ActionBudget.verb(mode.verb, each.getName()).equals(choice.verb()))
                        .findFirst()
                        .orElseThrow();
                Actor target = actor.game().actor(choice.entity("target"));
                budget.spend(mode.verb, mode.cost, mode.subtypes());
                if (mode == AttackMode.CHARGE) {
                    Path path = actor.game()
                            .geometry()
                            .straight(actor.at(), target.at(), actor.distanceTo(target) - Moves.CONTACT);
                    actor.game().encounter().figures().move(actor.id(), path, "charges");
                } else if (mode == AttackMode.ALL_OUT_ATTACK) {
                    actor.conditions()
                            .add(Conditions.named(Conditions.ALL_OUT)
                                    .setExpiry(Durations.untilTurnStarts(actor.id(), 1)));
                }
                Attacks.begin(
                        actor,
                        target,
                        weapon,
                        mode,
                        choice.has("location")
                                ? NamedEnum.of(HitLocation.class, choice.text("location"))
                                : HitLocation.BODY);
                return true;
            }
        }
        return false;
    }
}
