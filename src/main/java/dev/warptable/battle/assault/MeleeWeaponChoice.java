package dev.warptable.battle.assault;

import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.army.Rule;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.card.MeleeMode;
import dev.warptable.battle.card.MeleeWeapon;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.SpecialRules;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.morale.Check;
import dev.warptable.battle.psychic.Perils;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.CurrentStats;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.engine.decision.Parameters;
import dev.warptable.proto.Parameter;
import dev.warptable.proto.battle.CheckKind;
import dev.warptable.proto.battle.Strike;
import dev.warptable.proto.battle.Topic;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Declares one melee weapon for each of some models of one side. A Force weapon can be declared with its check or without. */
record MeleeWeaponChoice(Melee melee, List<ModelCard> models) {
    private record Pick(MeleeWeapon meleeWeapon, boolean force) {
        String label() {
            return meleeWeapon.mode().name() + (force ? " with Force" : "");
        }
    }

    /** The likeliest to do most harm first. Bare hands are for a model with nothing else. */
    private List<Pick> picks(ModelCard model) {
        Battle battle = melee.battle();
        List<Pick> picks = new ArrayList<>();
        for (MeleeWeapon meleeWeapon : model.meleeWeapons()) {
            SpecialRules rules = meleeWeapon.mode().rules();
            boolean usable = meleeWeapon.index() == MeleeWeapon.BARE_HANDS
                    ? picks.isEmpty()
                    : battle.canUse(
                                    model,
                                    meleeWeapon.index(),
                                    rules,
                                    meleeWeapon.mode().profile().psychic())
                            && (!rules.has(Rule.DETONATION) || facesOnlyMachines(model));
            if (usable) {
                picks.add(new Pick(meleeWeapon, false));
                if (rules.has(Rule.FORCE)) {
                    picks.add(new Pick(meleeWeapon, true));
                }
            }
        }
        picks.sort(
                Comparator.comparingInt(pick -> -punch(model, pick.meleeWeapon().mode())));
        return picks;
    }

    private boolean facesOnlyMachines(ModelCard model) {
        return melee.models(Battle.enemyOf(model.seat())).stream()
                .allMatch(enemy -> enemy.is(ModelType.VEHICLE) || enemy.base(Stat.M) == 0);
    }

    private int punch(ModelCard model, MeleeMode mode) {
        int strength = mode.strength().apply(model.base(Stat.S));
        int piercing = mode.profile().ap() == 0
                ? 0
                : SpecialRules.NEVER - mode.profile().ap();
        return facesOnlyMachines(model)
                ? strength
                : mode.attacks().apply(model.base(Stat.A))
                        * (strength + piercing)
                        * mode.profile().damage();
    }

    void ask(Offers offers) {
        ask(List.of(), offers);
    }

    /** Other choices of the same step go into the one question. */
    void ask(List<Parameter> others, Offers offers) {
        if (models.isEmpty() || melee.battle().delegates(models.get(0).seat(), Topic.TOPIC_WEAPONS)) {
            return;
        }
        List<Parameter> choices = new ArrayList<>(others);
        for (ModelCard model : models) {
            List<String> labels =
                    picks(model).stream().map(Pick::label).distinct().toList();
            if (labels.size() > 1) {
                choices.add(Parameters.choice(Integer.toString(model.id()), model.shortTitle(), labels));
            }
        }
        if (!choices.isEmpty()) {
            offers.ask(models.get(0).seat(), "Declare melee weapons.");
            offers.add("fight", 0, "Fight").addAllParameters(choices);
        }
    }

    /** The choice is null when there was nothing to ask. Only one model of a unit wields an Arcana's weapon. */
    void declare(@Nullable Choice choice) {
        Battle battle = melee.battle();
        List<Strike> strikes = new ArrayList<>();
        Set<UnitCard> arcane = new HashSet<>();
        for (ModelCard model : models) {
            Pick pick = chosen(model, choice);
            if (pick.meleeWeapon().mode().rules().has(Rule.ARCANA) && !arcane.add(battle.unitOf(model))) {
                pick = picks(model).stream()
                        .filter(other -> !other.meleeWeapon().mode().rules().has(Rule.ARCANA))
                        .findFirst()
                        .orElseGet(() -> new Pick(
                                model.meleeWeapons().get(model.meleeWeapons().size() - 1), false));
            }
            MeleeMode mode = pick.meleeWeapon().mode();
            battle.spend(model, pick.meleeWeapon().index(), mode.rules());
            boolean empowered = pick.force() && channel(battle, model, mode);
            strikes.add(Strike.newBuilder()
                    .setModel(model.id())
                    .setWeapon(mode.number())
                    .setEmpowered(empowered)
                    .setInitiative(EffectiveMeleeWeapon.initiative(battle, model, mode, empowered))
                    .build());
        }
        melee.put(melee.state().toBuilder().addAllStrikes(strikes));
    }

    private Pick chosen(ModelCard model, @Nullable Choice choice) {
        List<Pick> picks = picks(model);
        String name = Integer.toString(model.id());
        return choice == null || !choice.has(name)
                ? picks.get(0)
                : picks.stream()
                        .filter(pick -> pick.label().equals(choice.text(name)))
                        .findFirst()
                        .orElseThrow();
    }

    private static boolean channel(Battle battle, ModelCard model, MeleeMode mode) {
        Check check = Check.make(
                battle, CheckKind.CHECK_KIND_FORCE, model, CurrentStats.of(battle, model, Stat.WP), mode.name());
        Perils.suffer(
                battle, battle.unitOf(model), check.doubled(), mode.rules().has(Rule.ARCANA));
        return check.passed();
    }
}
