package dev.warptable.battle.shooting;

import dev.warptable.battle.army.Rule;
import dev.warptable.battle.army.Stat;
import dev.warptable.battle.field.Sight;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.ModelCard;
import dev.warptable.battle.state.Ratings;
import dev.warptable.battle.state.UnitCard;
import dev.warptable.battle.state.WeaponMode;
import dev.warptable.engine.Choice;
import dev.warptable.engine.Offers;
import dev.warptable.engine.Parameters;
import dev.warptable.proto.Option;
import dev.warptable.proto.battle.Attack;
import dev.warptable.proto.battle.Deed;
import dev.warptable.proto.battle.FireGroup;
import dev.warptable.proto.battle.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Steps 3 and 4 of an attack: each model declares what it fires, and the weapons form fire groups. */
final class Weapons {
    private static final String HOLD = "Hold fire";

    private Weapons() {}

    private static List<Aim.Slot> slots(Battle battle, Attack attack) {
        return new Aim(
                        battle,
                        new Sight(battle),
                        battle.lineup().unit(attack.getAttacker()),
                        battle.lineup().unit(attack.getTarget()),
                        attack.getReaction())
                .slots();
    }

    static void ask(Battle battle, int id, Offers offers) {
        Attack attack = battle.get(id).getAttack();
        UnitCard attacker = battle.lineup().unit(attack.getAttacker());
        if (!attacker.hasWeaponChoices()) {
            return;
        }
        List<Aim.Slot> slots = slots(battle, attack);
        if (slots.stream().anyMatch(Weapons::isRealChoice)) {
            offers.ask(
                    attacker.seat(),
                    "Choose weapons for " + attacker.title() + " against "
                            + battle.lineup().unit(attack.getTarget()).title() + ".");
            Option.Builder option = offers.add("fire", attacker.id(), "Fire");
            for (Aim.Slot slot : slots) {
                List<String> choices = Stream.concat(
                                slot.alternatives().stream().map(Weapons::label), Stream.of(HOLD))
                        .distinct()
                        .toList();
                option.addParameters(Parameters.choice(slot.name(), slot.model().name(), choices));
            }
        }
    }

    /** Holding fire matters only for a weapon that can run out or hit friends. */
    private static boolean isRealChoice(Aim.Slot slot) {
        return slot.alternatives().size() > 1
                || slot.alternatives().get(0).get(0).mode().risky();
    }

    private static String label(List<Aim.Shot> shots) {
        return shots.stream().map(shot -> shot.mode().name()).collect(Collectors.joining(" and "));
    }

    /** The choice is null when there was nothing to ask. */
    static void declare(Battle battle, int id, @Nullable Choice choice) {
        Attack attack = battle.get(id).getAttack();
        UnitCard attacker = battle.lineup().unit(attack.getAttacker());
        boolean snapShots = battle.has(attacker, Status.STATUS_SUPPRESSED)
                || battle.has(attacker, Status.STATUS_ROUTED)
                || battle.did(attacker, Deed.DEED_RUSHED);
        List<FireGroup.Builder> groups = new ArrayList<>();
        for (Aim.Slot slot : slots(battle, attack)) {
            ModelCard model = slot.model();
            for (Aim.Shot shot : chosen(slot, choice)) {
                groupFor(groups, shot.mode(), Ratings.of(battle, model, Stat.BS).value())
                        .setSnapShots(snapShots)
                        .addModels(model.id());
                if (shot.mode().rules().has(Rule.LIMITED)) {
                    battle.put(
                            model,
                            battle.state(model).toBuilder()
                                    .addUsedWeapons(shot.gun().index()));
                }
            }
        }
        Attack.Builder armed = attack.toBuilder();
        groups.forEach(armed::addGroups);
        Attacks.put(battle, id, armed);
        if (groups.isEmpty()) {
            battle.flow().goTo("END");
        }
    }

    private static List<Aim.Shot> chosen(Aim.Slot slot, @Nullable Choice choice) {
        if (choice == null) {
            return slot.alternatives().get(0);
        }
        String wanted = choice.text(slot.name());
        return slot.alternatives().stream()
                .filter(shots -> label(shots).equals(wanted))
                .findFirst()
                .orElse(List.of());
    }

    /** Each Force weapon is a group of its own, since its bearer makes the check. */
    private static FireGroup.Builder groupFor(List<FireGroup.Builder> groups, WeaponMode mode, int skill) {
        for (FireGroup.Builder group : groups) {
            if (group.getProfile() == mode.number()
                    && group.getBallisticSkill() == skill
                    && !mode.rules().has(Rule.FORCE)) {
                return group;
            }
        }
        FireGroup.Builder group =
                FireGroup.newBuilder().setProfile(mode.number()).setBallisticSkill(skill);
        groups.add(group);
        return group;
    }
}
