package dev.warptable.battle.assault;

import dev.warptable.battle.army.Rule;
import dev.warptable.battle.card.MeleeMode;
import dev.warptable.battle.card.MeleeWeapon;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.RangedWeapon;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.harm.Hit;
import dev.warptable.battle.harm.HitProfile;
import dev.warptable.battle.harm.Wounding;
import dev.warptable.battle.reaction.Reactions;
import dev.warptable.battle.shooting.EffectiveRangedWeapon;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.WindowAction;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.engine.decision.Parameters;
import dev.warptable.proto.battle.BattleEntity;
import dev.warptable.proto.battle.Ram;
import dev.warptable.proto.battle.Trigger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** The reaction by which one model stands in a vehicle's way: one weapon hits its front, and the model dies unless that stops it. */
public final class DeathOrGlory implements WindowAction {
    private static final String VERB = "death-or-glory";
    private static final String WEAPON = "weapon";

    @Override
    public void offer(Battle battle, Trigger trigger, int id, Offers offers) {
        Ram ram = battle.get(id).getRam();
        UnitCard unit = battle.lineup().unit(ram.getUnit());
        for (ModelCard model :
                battle.onTable(battle.lineup().unit(ram.getVehicle())) ? battle.present(unit) : List.<ModelCard>of()) {
            if (offers.allows(VERB, model.id(), Reactions.whyNot(battle, unit, Reactions.CORE_COST))) {
                offers.add(VERB, model.id(), "Death or Glory with " + model.shortTitle())
                        .addParameters(Parameters.choice(
                                WEAPON,
                                "Weapon",
                                List.copyOf(weapons(battle, model).keySet())));
            }
        }
    }

    /** Each attack that the model could make, by its weapon's name. */
    private static Map<String, Consumer<UnitCard>> weapons(Battle battle, ModelCard model) {
        UnitCard unit = battle.unitOf(model);
        HitProfile.Delivery delivery =
                new HitProfile.Delivery(HitProfile.Medium.POINT_BLANK, unit, null, false, 0, List.of(), 0);
        Map<String, Consumer<UnitCard>> weapons = new LinkedHashMap<>();
        for (MeleeWeapon meleeWeapon : model.meleeWeapons()) {
            MeleeMode mode = meleeWeapon.mode();
            if (battle.canUse(
                    model, meleeWeapon.index(), mode.rules(), mode.profile().psychic())) {
                weapons.putIfAbsent(mode.name(), vehicle -> {
                    battle.spend(model, meleeWeapon.index(), mode.rules());
                    Wounding.strike(
                            battle,
                            vehicle,
                            EffectiveMeleeWeapon.of(battle, model, mode, false).hitProfile(model.seat(), delivery),
                            Hit.plain(EffectiveMeleeWeapon.attacks(battle, model, mode, false)),
                            false);
                });
            }
        }
        for (RangedWeapon gun : model.guns()) {
            gun.modes().stream()
                    .filter(mode -> battle.canUse(model, gun.index(), mode.rules(), mode.psychic()))
                    .forEach(mode -> weapons.putIfAbsent(mode.name(), vehicle -> {
                        battle.spend(model, gun.index(), mode.rules());
                        EffectiveRangedWeapon effective = EffectiveRangedWeapon.of(
                                battle,
                                unit,
                                mode,
                                !battle.hasAnyStatus(unit),
                                false,
                                mode.rules().has(Rule.MELTA));
                        Wounding.strike(
                                battle,
                                vehicle,
                                effective.hitProfile(model.seat(), delivery),
                                Hit.plain(effective.shots(battle, unit)),
                                false);
                    }));
        }
        return weapons;
    }

    @Override
    public boolean owns(String verb) {
        return verb.equals(VERB);
    }

    @Override
    public void take(Battle battle, int id, Choice choice) {
        Ram ram = battle.get(id).getRam();
        ModelCard model = battle.lineup().model(choice.subject());
        Reactions.declare(battle, battle.unitOf(model), "Death or Glory", Reactions.CORE_COST);
        battle.put(id, BattleEntity.newBuilder().setRam(ram.toBuilder().setHero(model.id())));
        Objects.requireNonNull(weapons(battle, model).get(choice.text(WEAPON)))
                .accept(battle.lineup().unit(ram.getVehicle()));
    }
}
