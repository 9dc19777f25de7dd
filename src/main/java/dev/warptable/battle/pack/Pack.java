package dev.warptable.battle.pack;

import dev.warptable.battle.army.Army;
import dev.warptable.battle.army.ModelSheet;
import dev.warptable.battle.army.SpecialRule;
import dev.warptable.battle.army.UnitSheet;
import dev.warptable.battle.army.Weapon;
import dev.warptable.content.Names;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Powers and disciplines that armies refer to by name. */
public record Pack(List<Power> powers, List<Discipline> disciplines) {
    public Pack {
        Set<String> seen = new HashSet<>();
        for (Power power : powers) {
            if (!seen.add(Names.key(power.name()))) {
                throw new IllegalArgumentException("two powers are named '" + power.name() + "'");
            }
        }
        for (Discipline discipline : disciplines) {
            for (String power : discipline.powers()) {
                if (!seen.contains(Names.key(power))) {
                    throw new IllegalArgumentException(
                            discipline.name() + " has the power '" + power + "', which the pack lacks");
                }
            }
        }
    }

    public Pack plus(Pack other) {
        return new Pack(
                joined(powers, other.powers, Power::name), joined(disciplines, other.disciplines, Discipline::name));
    }

    public Optional<Power> power(String name) {
        return powers.stream().filter(power -> power.answersTo(name)).findFirst();
    }

    public boolean knows(String name) {
        return power(name).isPresent() || discipline(name).isPresent();
    }

    private Optional<Discipline> discipline(String name) {
        return disciplines.stream()
                .filter(discipline -> Names.same(discipline.name(), name))
                .findFirst();
    }

    /** The army with each discipline's rules, weapons and powers written out on its models. */
    public Army equip(Army army) {
        List<UnitSheet> units = army.units().stream()
                .map(unit -> new UnitSheet(
                        unit.name(),
                        unit.points(),
                        unit.models().stream().map(this::equip).toList()))
                .toList();
        return new Army(army.name(), army.points(), units, army.rules(), army.other());
    }

    private ModelSheet equip(ModelSheet model) {
        ModelSheet equipped = model;
        for (String name : model.disciplines()) {
            ModelSheet before = equipped;
            equipped =
                    discipline(name).map(discipline -> add(before, discipline)).orElse(before);
        }
        return equipped;
    }

    private static ModelSheet add(ModelSheet model, Discipline discipline) {
        return new ModelSheet(
                model.name(),
                model.count(),
                model.type(),
                model.subTypes(),
                model.profile(),
                model.base(),
                model.traits(),
                joined(model.rules(), discipline.rules(), SpecialRule::toString),
                joined(model.weapons(), discipline.weapons(), Weapon::name),
                model.disciplines(),
                joined(model.powers(), discipline.powers(), name -> name),
                joined(model.wargear(), discipline.notEnforced(), name -> name));
    }

    /** A roster may already spell out what its discipline gives. */
    private static <T> List<T> joined(List<T> own, List<T> added, Function<T, String> name) {
        List<String> names = own.stream().map(name).toList();
        return Stream.concat(own.stream(), added.stream().filter(item -> !Names.among(name.apply(item), names)))
                .toList();
    }
}
