package dev.warptable.battle.harm;

import dev.warptable.battle.army.Rule;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.CurrentStats;
import dev.warptable.battle.state.Rolls;
import dev.warptable.proto.battle.Damage;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** The models of a unit that some hits can wound, and those among them that must be wounded first. */
record Victims(UnitCard unit, List<ModelCard> exposed, List<ModelCard> first, List<Integer> spared) {
    static Victims of(Battle battle, UnitCard unit, HitProfile.Delivery delivery) {
        List<ModelCard> exposed = battle.standing(unit);
        List<Integer> spared = delivery.spared();
        if (delivery.psychic() && battle.any(unit, Rule.ANATHEMA)) {
            spared = Stream.concat(
                            spared.stream(),
                            exposed.stream()
                                    .filter(model -> model.rules().has(Rule.ANATHEMA))
                                    .map(ModelCard::id))
                    .toList();
        }
        if (!spared.isEmpty()) {
            Set<Integer> safe = Set.copyOf(spared);
            exposed =
                    exposed.stream().filter(model -> !safe.contains(model.id())).toList();
        }
        List<ModelCard> first = List.of();
        if (delivery.medium() != HitProfile.Medium.OTHER && battle.any(unit, Rule.RAPIER_CREW)) {
            boolean shot = delivery.medium() != HitProfile.Medium.MELEE;
            first = exposed.stream().filter(model -> isCarrier(model) == shot).toList();
        }
        return new Victims(unit, exposed, first, spared);
    }

    /** A gun carriage is the model of a crewed battery that is tougher than its crew. */
    static boolean isCarrier(ModelCard model) {
        return model.rules().has(Rule.RAPIER_CREW)
                && model.ownUnit().models().stream().anyMatch(mate -> mate.base(Stat.T) < model.base(Stat.T));
    }

    int toughness(Battle battle) {
        return CurrentStats.of(battle, CurrentStats.majority(first.isEmpty() ? exposed : first, Stat.T), Stat.T)
                .value();
    }

    Damage.Builder pool(HitProfile hitProfile, boolean deferred, boolean precision) {
        HitProfile.Medium medium = hitProfile.delivery().medium();
        Damage.Builder pool = Damage.newBuilder()
                .setUnit(unit.id())
                .setSeat(hitProfile.seat())
                .setSource(hitProfile.source())
                .setShooting(medium == HitProfile.Medium.SHOT)
                .setMelee(medium == HitProfile.Medium.MELEE)
                .setExposure(
                        hitProfile.rules().has(Rule.AUGURY_SCANNER)
                                ? Rolls.D6
                                : hitProfile.rules().has(Rule.SEARCHLIGHT) ? 1 : 0)
                .setDeflagrate(hitProfile.rules().x(Rule.DEFLAGRATE))
                .setDeferred(deferred)
                .setPrecision(precision)
                .setAttack(hitProfile.delivery().attack())
                .addAllSpared(spared);
        hitProfile
                .rules()
                .variants(Rule.PHAGE)
                .forEach(phage -> pool.addPhage(Objects.requireNonNull(Stat.changeable(phage.argument()))
                        .name()));
        if (!precision) {
            pool.addAllFirst(Battle.ids(first));
        } else if (medium != HitProfile.Medium.MELEE
                && exposed.stream().anyMatch(model -> model.rules().has(Rule.COMPANIONS) && !model.commands())) {
            exposed.stream().filter(ModelCard::commands).forEach(model -> pool.addSpared(model.id()));
        }
        return pool;
    }
}
