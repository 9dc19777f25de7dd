package dev.warptable.battle.reaction.action;

import dev.warptable.battle.assault.EarlyStrikes;
import dev.warptable.battle.assault.Melee;
import dev.warptable.battle.card.MeleeWeapon;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.WeaponUses;
import dev.warptable.battle.rules.entry.ActionEffect;
import dev.warptable.battle.rules.entry.Effect;
import dev.warptable.battle.rules.entry.WeaponFilter;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Performance;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.engine.decision.Parameters;
import dev.warptable.proto.Option;
import dev.warptable.proto.battle.Strike;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Melee attacks that a reaction makes outside a combat's own initiative steps. */
record Striking(Actor actor, ActionEffect.StrikeNow terms) implements Performance {

    /** Those with a weapon to strike with. */
    private List<ModelCard> strikers() {
        Battle battle = actor.battle();
        List<ModelCard> standing = battle.standing(actor.unit());
        return (standing.isEmpty() ? battle.present(actor.unit()).stream().limit(1) : standing.stream())
                .filter(model -> !weapons(model).isEmpty())
                .toList();
    }

    /** A weapon that the reaction names is free of its usual bans. Bare hands are for a model with nothing else. */
    private List<MeleeWeapon> weapons(ModelCard model) {
        WeaponFilter only = terms.only();
        List<MeleeWeapon> weapons = model.meleeWeapons().stream()
                .filter(weapon -> weapon.index() != MeleeWeapon.BARE_HANDS
                        && (only != null
                                ? only.admits(weapon.mode().profile())
                                : WeaponUses.canUse(
                                        RuleContext.of(actor.battle(), model, weapon.mode())
                                                .against(actor.use().other())
                                                .inCombat(actor.use().occasion().combat()),
                                        weapon.index())))
                .toList();
        return weapons.isEmpty() && only == null
                ? model.meleeWeapons().stream()
                        .filter(weapon -> weapon.index() == MeleeWeapon.BARE_HANDS)
                        .toList()
                : weapons;
    }

    @Override
    public @Nullable String whyNot() {
        if (actor.unit() != actor.use().origin().unit() || !actor.battle().locked(actor.unit())) {
            return "The unit is not in a combat.";
        }
        String absent = actor.use().occasion().combat() == 0 ? actor.whyNoEnemy() : null;
        return absent == null && strikers().isEmpty() ? "No model has a weapon for it." : absent;
    }

    @Override
    public void ask(Offers offers) {
        List<ModelCard> choosers =
                strikers().stream().filter(model -> weapons(model).size() > 1).toList();
        if (!choosers.isEmpty()) {
            actor.ask(offers, "declare melee weapons.");
            Option.Builder option = offers.add("fight", actor.unit().id(), "Fight");
            choosers.forEach(model -> option.addParameters(Parameters.choice(
                    Integer.toString(model.id()),
                    model.shortTitle(),
                    weapons(model).stream()
                            .map(weapon -> weapon.mode().name())
                            .distinct()
                            .toList())));
        }
    }

    @Override
    public List<Effect> perform(@Nullable Choice choice) {
        List<Strike> strikes = new ArrayList<>();
        for (ModelCard model : strikers()) {
            String name = Integer.toString(model.id());
            MeleeWeapon weapon = weapons(model).stream()
                    .filter(each -> choice == null
                            || !choice.has(name)
                            || each.mode().name().equals(choice.text(name)))
                    .findFirst()
                    .orElseThrow();
            WeaponUses.spend(RuleContext.of(actor.battle(), model, weapon.mode()), weapon.index());
            strikes.add(Strike.newBuilder()
                    .setModel(model.id())
                    .setWeapon(weapon.mode().number())
                    .build());
        }
        if (actor.use().occasion().combat() == 0) {
            EarlyStrikes.beforeCombat(actor.battle(), actor.unit(), actor.enemy(), strikes);
        } else {
            EarlyStrikes.roll(new Melee(actor.battle(), actor.use().occasion().combat()), strikes);
        }
        return List.of();
    }
}
