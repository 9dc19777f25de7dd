package dev.warptable.battle.assault;

import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.card.MeleeMode;
import dev.warptable.battle.card.MeleeWeapon;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.morale.Check;
import dev.warptable.battle.psychic.Perils;
import dev.warptable.battle.rules.CurrentStats;
import dev.warptable.battle.rules.ModifiedStat;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.Triggers;
import dev.warptable.battle.rules.WeaponUses;
import dev.warptable.battle.rules.hook.Circumstance;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.rules.hook.Step;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Rolls;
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

/** Declares one melee weapon for each of some models of one side. One that can be channelled is declared with its check or without. */
public record MeleeWeaponChoice(Melee melee, List<ModelCard> models) {
    /** @param channelling the rule by which it is channelled, or null if it is not */
    private record Pick(MeleeWeapon meleeWeapon, @Nullable String channelling) {
        String label() {
            return meleeWeapon.mode().name() + (channelling == null ? "" : " with " + channelling);
        }
    }

    /** The likeliest to do most harm first. Bare hands are for a model with nothing else. */
    private List<Pick> picks(ModelCard model) {
        List<Pick> picks = new ArrayList<>();
        for (MeleeWeapon meleeWeapon : model.meleeWeapons()) {
            RuleContext context = melee.context(model, meleeWeapon.mode());
            if (meleeWeapon.index() == MeleeWeapon.BARE_HANDS
                    ? picks.isEmpty()
                    : WeaponUses.canUse(context, meleeWeapon.index())) {
                picks.add(new Pick(meleeWeapon, null));
                String channelling = context.allowedBy(Permission.CHANNEL);
                if (channelling != null) {
                    picks.add(new Pick(meleeWeapon, channelling));
                }
            }
        }
        picks.sort(
                Comparator.comparingInt(pick -> -punch(model, pick.meleeWeapon().mode())));
        return picks;
    }

    private boolean facesOnlyMachines(ModelCard model) {
        return melee.models(Battle.enemyOf(model.seat())).stream()
                .allMatch(enemy -> enemy.vehicle() || enemy.base(Stat.M) == 0);
    }

    private int punch(ModelCard model, MeleeMode mode) {
        int strength = mode.strength().apply(model.base(Stat.S));
        int piercing =
                mode.profile().ap() == 0 ? 0 : Rolls.NEVER - mode.profile().ap();
        return facesOnlyMachines(model)
                ? strength
                : mode.attacks().apply(model.base(Stat.A))
                        * (strength + piercing)
                        * mode.profile().damage();
    }

    public void ask(Offers offers) {
        ask(List.of(), offers);
    }

    /** Other choices of the same step go into the one question. */
    void ask(List<Parameter> others, Offers offers) {
        if (models.isEmpty() || melee.battle().delegates(melee.controller(models.get(0)), Topic.TOPIC_WEAPONS)) {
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
            offers.ask(melee.controller(models.get(0)), "Declare melee weapons.");
            offers.add("fight", 0, "Fight").addAllParameters(choices);
        }
    }

    /** The choice is null when there was nothing to ask. Only one model of a unit wields a weapon that cannot be shared. */
    public void declare(@Nullable Choice choice) {
        Battle battle = melee.battle();
        List<Strike> strikes = new ArrayList<>();
        Set<UnitCard> unshared = new HashSet<>();
        for (ModelCard model : models) {
            Pick pick = chosen(model, choice);
            if (!isShared(model, pick) && !unshared.add(battle.unitOf(model))) {
                pick = picks(model).stream()
                        .filter(other -> isShared(model, other))
                        .findFirst()
                        .orElseGet(() -> new Pick(
                                model.meleeWeapons().get(model.meleeWeapons().size() - 1), null));
            }
            MeleeMode mode = pick.meleeWeapon().mode();
            RuleContext context = melee.context(model, mode);
            WeaponUses.spend(context, pick.meleeWeapon().index());
            Triggers.fire(context, Step.DECLARING_A_WEAPON);
            boolean empowered = pick.channelling() != null && channel(context, model, mode);
            ModifiedStat initiative =
                    new EffectiveMeleeWeapon(context.during(Circumstance.CHANNELLING, empowered), mode).initiative();
            strikes.add(Strike.newBuilder()
                    .setModel(model.id())
                    .setWeapon(mode.number())
                    .setEmpowered(empowered)
                    .setInitiative(initiative.value())
                    .addAllInitiativeModifiers(initiative.modifiers())
                    .build());
        }
        melee.put(melee.state().toBuilder().addAllStrikes(strikes));
        InitiativeSteps.applyStatuses(melee);
    }

    private boolean isShared(ModelCard model, Pick pick) {
        return melee.context(model, pick.meleeWeapon().mode()).may(Permission.SHARE_WEAPON);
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

    private static boolean channel(RuleContext context, ModelCard model, MeleeMode mode) {
        Battle battle = context.battle();
        Check check = Check.make(
                battle, CheckKind.CHECK_KIND_FORCE, model, CurrentStats.of(battle, model, Stat.WP), mode.name());
        Perils.ofChannelling(context, check.doubled());
        return check.passed();
    }
}
