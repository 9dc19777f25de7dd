package dev.warptable.battle.shooting;

import dev.warptable.battle.army.Rule;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.RangedMode;
import dev.warptable.battle.card.SpecialRules;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.field.LineOfSight;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.CurrentStats;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.engine.decision.Parameters;
import dev.warptable.proto.Option;
import dev.warptable.proto.battle.Attack;
import dev.warptable.proto.battle.AttackKind;
import dev.warptable.proto.battle.FireGroup;
import dev.warptable.proto.battle.Topic;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Steps 3 and 4 of an attack: each model declares what it fires, and the weapons form fire groups. */
final class RangedWeaponChoice {
    private static final String HOLD = "Hold fire";
    private static final String GRENADE = "grenade";

    private static final String AIM = "aim";
    private static final String SELECTOR = "shot-selector";
    private static final List<String> SELECTIONS = List.of("Breaching (5+)", "Panic (1)", "Suppressive (2)");

    private RangedWeaponChoice() {}

    private static List<FiringOptions.Slot> slots(Battle battle, Attack attack, boolean grenade) {
        return grenade && attack.getKind() != AttackKind.ATTACK_KIND_VOLLEY
                ? List.of()
                : new FiringOptions(
                                battle,
                                new LineOfSight(battle),
                                battle.lineup().unit(attack.getAttacker()),
                                battle.lineup().unit(attack.getTarget()),
                                attack.getKind())
                        .slots(grenade);
    }

    static void ask(Battle battle, int id, Offers offers) {
        Attack attack = battle.get(id).getAttack();
        UnitCard attacker = battle.lineup().unit(attack.getAttacker());
        boolean sharing = attack.getLaterTargetsCount() > 0;
        if (!sharing
                && (battle.delegates(attacker.seat(), Topic.TOPIC_WEAPONS)
                        || (!attacker.hasWeaponChoices() && !battle.hasGuests(attacker)))) {
            return;
        }
        List<FiringOptions.Slot> slots = slots(battle, attack, false);
        boolean mayThrow = !slots.isEmpty() && !slots(battle, attack, true).isEmpty();
        if (mayThrow || slots.stream().anyMatch(slot -> sharing || isRealChoice(slot))) {
            offers.ask(
                    attacker.seat(),
                    "Choose weapons for " + attacker.title() + " against "
                            + battle.lineup().unit(attack.getTarget()).title()
                            + (sharing ? ". Those held can fire at the next target." : "."));
            Option.Builder option = offers.add("fire", attacker.id(), "Fire");
            for (FiringOptions.Slot slot : slots) {
                List<String> choices = Stream.concat(
                                slot.alternatives().stream().map(RangedWeaponChoice::label), Stream.of(HOLD))
                        .distinct()
                        .toList();
                option.addParameters(Parameters.choice(slot.name(), slot.model().name(), choices));
            }
            if (anyShot(slots, mode -> mode.rules().has(Rule.SHOT_SELECTOR))) {
                option.addParameters(Parameters.choice(SELECTOR, Rule.SHOT_SELECTOR.title(), SELECTIONS));
            }
            List<ModelCard> marks = battle.standing(battle.lineup().unit(attack.getTarget()));
            if (marks.size() > 1
                    && anyShot(
                            slots,
                            mode -> mode.rules().has(Rule.BLAST)
                                    || mode.profile().template())) {
                option.addParameters(Parameters.entities(
                        AIM, "Place Blasts and Templates on; with none, where they do most", Battle.ids(marks), 0, 1));
            }
            if (mayThrow) {
                offers.add(GRENADE, attacker.id(), "Throw one grenade instead");
            }
        }
    }

    private static boolean anyShot(List<FiringOptions.Slot> slots, Predicate<RangedMode> test) {
        for (FiringOptions.Slot slot : slots) {
            for (List<FiringOptions.Shot> shots : slot.alternatives()) {
                if (shots.stream().anyMatch(shot -> test.test(shot.mode()))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean isRealChoice(FiringOptions.Slot slot) {
        return slot.alternatives().size() > 1
                || slot.alternatives().get(0).get(0).mode().needsThought();
    }

    private static String label(List<FiringOptions.Shot> shots) {
        return shots.stream().map(shot -> shot.mode().name()).collect(Collectors.joining(" and "));
    }

    /** The choice is null when there was nothing to ask. */
    static void declare(Battle battle, int id, @Nullable Choice choice) {
        Attack attack = battle.get(id).getAttack();
        List<FiringOptions.Slot> slots =
                choice != null && choice.verb().equals(GRENADE) ? List.of() : slots(battle, attack, false);
        Choice picks = slots.isEmpty() ? null : choice;
        List<FireGroup.Builder> groups = new ArrayList<>();
        for (FiringOptions.Slot slot : slots.isEmpty() ? slots(battle, attack, true) : slots) {
            for (FiringOptions.Shot shot : chosen(slot, picks)) {
                arm(battle, attack, slot, shot, groups);
            }
        }
        Attack.Builder armed = attack.toBuilder();
        if (picks != null && picks.has(AIM)) {
            picks.entities(AIM).forEach(armed::setAim);
        }
        for (FireGroup.Builder group : groups) {
            armed.addGroups(group);
            if (battle.lineup().mode(group.getProfile()).rules().has(Rule.SHOT_SELECTOR)) {
                armed.setSelectedRule(picks != null && picks.has(SELECTOR) ? picks.text(SELECTOR) : SELECTIONS.get(0));
            }
        }
        ShootingAttack.put(battle, id, armed);
        if (groups.isEmpty()) {
            battle.flow().goTo("END");
        }
    }

    private static List<FiringOptions.Shot> chosen(FiringOptions.Slot slot, @Nullable Choice choice) {
        if (choice == null) {
            return slot.alternatives().get(0);
        }
        String wanted = choice.text(slot.name());
        return slot.alternatives().stream()
                .filter(shots -> label(shots).equals(wanted))
                .findFirst()
                .orElse(List.of());
    }

    /** Each Force weapon is a group of its own, since its bearer makes the check. Only one model fires an Arcana's weapon. */
    private static void arm(
            Battle battle,
            Attack attack,
            FiringOptions.Slot slot,
            FiringOptions.Shot shot,
            List<FireGroup.Builder> groups) {
        ModelCard model = slot.model();
        SpecialRules rules = shot.mode().rules();
        FireGroup.Builder group = FireGroup.newBuilder()
                .setProfile(shot.mode().number())
                .setBallisticSkill(CurrentStats.of(battle, model, Stat.BS).value())
                .setSnapShots((attack.getSplit()
                                && !shot.defensive()
                                && !model.ownUnit().stable()
                                && !model.rules().has(Rule.INDEPENDENT_FIRE))
                        || (attack.getKind() == AttackKind.ATTACK_KIND_VOLLEY
                                && !model.rules().has(Rule.FIRESTORM)))
                .setIndirect(slot.blind())
                .setMelta(rules.has(Rule.MELTA) && slot.gap() <= rules.x(Rule.MELTA) * Plane.INCH);
        for (FireGroup.Builder other : groups) {
            if (other.getProfile() == group.getProfile() && rules.has(Rule.ARCANA)) {
                return;
            } else if (isAlike(other, group) && !rules.has(Rule.FORCE)) {
                group = other;
            }
        }
        if (group.addModels(model.id()).getModelsCount() == 1) {
            groups.add(group);
        }
        battle.spend(model, shot.gun().index(), rules);
        if (attack.getLaterTargetsCount() > 0) {
            battle.put(
                    model,
                    battle.state(model).toBuilder().addFiredWeapons(shot.gun().index()));
        }
    }

    private static boolean isAlike(FireGroup.Builder a, FireGroup.Builder b) {
        return a.getProfile() == b.getProfile()
                && a.getBallisticSkill() == b.getBallisticSkill()
                && a.getSnapShots() == b.getSnapShots()
                && a.getIndirect() == b.getIndirect()
                && a.getMelta() == b.getMelta();
    }
}
