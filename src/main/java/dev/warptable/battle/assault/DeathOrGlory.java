package dev.warptable.battle.assault;

import dev.warptable.battle.card.MeleeWeapon;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.PowerCard;
import dev.warptable.battle.card.RangedMode;
import dev.warptable.battle.card.RangedWeapon;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.card.WeaponMode;
import dev.warptable.battle.geometry.Facing;
import dev.warptable.battle.harm.Delivery;
import dev.warptable.battle.harm.Hit;
import dev.warptable.battle.harm.HitProfile;
import dev.warptable.battle.harm.Wounding;
import dev.warptable.battle.movement.Ramming;
import dev.warptable.battle.reaction.Reactions;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.WeaponUses;
import dev.warptable.battle.rules.hook.Circumstance;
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
import java.util.function.Function;
import java.util.function.IntSupplier;

/** The reaction by which one model stands in a vehicle's way: one weapon hits its front, and the model dies unless that stops it. */
public record DeathOrGlory(PowerCard card) implements WindowAction {
    private static final String WEAPON = "weapon";

    @Override
    public void offer(Battle battle, Trigger trigger, int id, Offers offers) {
        Ram ram = battle.get(id).getRam();
        UnitCard unit = battle.lineup().unit(ram.getUnit());
        for (ModelCard model :
                battle.onTable(battle.lineup().unit(ram.getVehicle())) ? battle.present(unit) : List.<ModelCard>of()) {
            if (offers.allows(card.verb(), model.id(), Reactions.whyNot(battle, unit, card, id))) {
                offers.add(card.verb(), model.id(), card.label() + model.shortTitle())
                        .addParameters(Parameters.choice(
                                WEAPON,
                                "Weapon",
                                List.copyOf(weapons(battle, model, ram).keySet())));
            }
        }
    }

    /** Each attack that the model could make, by its weapon's name. */
    private static Map<String, Runnable> weapons(Battle battle, ModelCard model, Ram ram) {
        UnitCard vehicle = battle.lineup().unit(ram.getVehicle());
        Function<WeaponMode, RuleContext> using = mode -> RuleContext.of(battle, model, mode)
                .against(vehicle)
                .during(Circumstance.RAMMING)
                .during(Circumstance.STATIONARY, !battle.hasAnyStatus(battle.unitOf(model)))
                .atRange(0);
        Map<String, Runnable> weapons = new LinkedHashMap<>();
        for (MeleeWeapon meleeWeapon : model.meleeWeapons()) {
            EffectiveMeleeWeapon effective =
                    new EffectiveMeleeWeapon(using.apply(meleeWeapon.mode()), meleeWeapon.mode());
            add(weapons, meleeWeapon.index(), effective.hitProfile(), effective::attacks);
        }
        for (RangedWeapon gun : model.guns()) {
            for (RangedMode mode : gun.modes()) {
                EffectiveRangedWeapon effective = new EffectiveRangedWeapon(using.apply(mode), mode);
                add(weapons, gun.index(), effective.hitProfile(), effective::shots);
            }
        }
        return weapons;
    }

    private static void add(Map<String, Runnable> weapons, int index, HitProfile hits, IntSupplier count) {
        RuleContext context = hits.context();
        if (WeaponUses.canUse(context, index)) {
            weapons.putIfAbsent(hits.source(), () -> {
                WeaponUses.spend(context, index);
                Wounding.strike(
                        Objects.requireNonNull(context.other().unit()),
                        hits,
                        Hit.plain(count.getAsInt()),
                        Delivery.at(Facing.FRONT));
            });
        }
    }

    @Override
    public boolean owns(String verb) {
        return verb.equals(card.verb());
    }

    @Override
    public void take(Battle battle, int id, Choice choice) {
        Ram ram = battle.get(id).getRam();
        ModelCard model = battle.lineup().model(choice.subject());
        Runnable attack = weapons(battle, model, ram).get(choice.text(WEAPON));
        Reactions.declare(battle, battle.unitOf(model), card.power(), id);
        battle.put(id, BattleEntity.newBuilder().setRam(ram.toBuilder().setHero(model.id())));
        Ramming.halt(battle, ram);
        Objects.requireNonNull(attack).run();
    }
}
