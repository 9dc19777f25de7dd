package dev.warptable.battle.pack;

import dev.warptable.battle.army.Army;
import dev.warptable.battle.army.MeleeProfile;
import dev.warptable.battle.army.ModelSheet;
import dev.warptable.battle.army.Profile;
import dev.warptable.battle.army.RangedProfile;
import dev.warptable.battle.army.Rule;
import dev.warptable.battle.army.SpecialRule;
import dev.warptable.battle.army.SubType;
import dev.warptable.battle.army.UnitSheet;
import dev.warptable.battle.army.Weapon;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.content.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gives an army's models the rules, weapons and powers that a pack defines for what they name. */
public final class ArmyEquipper {
    private final Pack pack;

    public ArmyEquipper(Pack pack) {
        this.pack = pack;
    }

    /** The army as its owner sees it: with each discipline's rules, weapons and powers, and each weapon that it only names. */
    public Army equip(Army army) {
        List<UnitSheet> units = army.units().stream()
                .map(unit -> unit.with(
                        unit.models().stream().map(model -> equip(army, model)).toList()))
                .toList();
        return new Army(army.name(), army.points(), units, army.rules(), army.other());
    }

    private ModelSheet equip(Army army, ModelSheet written) {
        List<Passive> passives = passives(army, written);
        ModelSheet model = written.with(all(passives, Passive::traits));
        List<Discipline> disciplines = model.disciplines().stream()
                .flatMap(name -> pack.discipline(name).stream())
                .toList();
        List<String> powers = Pack.joined(model.powers(), all(disciplines, Discipline::powers), name -> name);
        List<Weapon> named = Stream.concat(powers.stream(), model.wargear().stream())
                .flatMap(name -> pack.weapon(name).stream())
                .toList();
        return rebuilt(
                model,
                model.subTypes(),
                model.profile(),
                Pack.joined(model.rules(), all(disciplines, Discipline::rules), SpecialRule::toString),
                Pack.joined(model.weapons(), named, Weapon::name),
                powers.stream().filter(name -> pack.weapon(name).isEmpty()).toList(),
                Pack.joined(
                        model.wargear().stream()
                                .filter(name -> pack.weapon(name).isEmpty())
                                .toList(),
                        Stream.concat(
                                        all(disciplines, Discipline::notEnforced).stream(),
                                        all(passives, Passive::notEnforced).stream())
                                .toList(),
                        name -> name));
    }

    private List<Passive> passives(Army army, ModelSheet model) {
        Set<String> keys = Stream.of(
                        model.traits().stream(),
                        model.wargear().stream(),
                        model.disciplines().stream(),
                        model.weapons().stream().map(Weapon::name),
                        model.rules().stream().map(SpecialRule::name),
                        army.rules().stream().map(SpecialRule::name))
                .flatMap(names -> names)
                .map(Names::key)
                .collect(Collectors.toSet());
        return pack.rules().stream()
                .filter(passive ->
                        passive.answersToAny(keys) && (passive.trait() == null || model.hasTrait(passive.trait())))
                .toList();
    }

    /** An equipped model as play sees it: with what its passive rules give, and its own weapon rules on its weapons. */
    public ModelSheet forPlay(Army army, ModelSheet model) {
        List<Passive> passives = passives(army, model);
        List<SpecialRule> rules = Pack.joined(model.rules(), all(passives, Passive::gain), SpecialRule::toString);
        List<Passive.ForWeapons> grants = new ArrayList<>(all(passives, Passive::weapons));
        grants.add(new Passive.ForWeapons(
                null, rules.stream().filter(ArmyEquipper::passesToWeapons).toList()));
        int invulnerable = Stream.concat(
                        passives.stream().map(Passive::invulnerable),
                        Stream.of(model.profile().get(Stat.INV)))
                .filter(save -> save > 0)
                .min(Comparator.naturalOrder())
                .orElse(0);
        return rebuilt(
                model,
                Stream.concat(
                                model.subTypes().stream(),
                                passives.stream().flatMap(passive -> passive.subTypes().stream()))
                        .collect(Collectors.toSet()),
                model.profile().with(Stat.INV, invulnerable),
                rules,
                model.weapons().stream().map(weapon -> improved(weapon, grants)).toList(),
                Pack.joined(model.powers(), all(passives, Passive::powers), name -> name),
                model.wargear());
    }

    /** The rules of a model that also count for its bare hands. */
    public static boolean passesToWeapons(SpecialRule special) {
        Rule rule = special.rule();
        return rule != null && rule.ofModel() && (rule.ofRanged() || rule.ofMelee());
    }

    private static Weapon improved(Weapon weapon, List<Passive.ForWeapons> grants) {
        return new Weapon(
                weapon.name(),
                weapon.ranged().stream()
                        .map(mode -> new RangedProfile(
                                mode.name(),
                                mode.minRange(),
                                mode.range(),
                                mode.template(),
                                mode.firepower(),
                                mode.strength(),
                                mode.ap(),
                                mode.damage(),
                                granted(mode.rules(), grants, filter -> filter.admits(mode), Rule::ofRanged),
                                mode.traits()))
                        .toList(),
                weapon.melee().stream()
                        .map(mode -> new MeleeProfile(
                                mode.name(),
                                mode.initiative(),
                                mode.attacks(),
                                mode.strength(),
                                mode.ap(),
                                mode.damage(),
                                granted(mode.rules(), grants, filter -> filter.admits(mode), Rule::ofMelee),
                                mode.traits()))
                        .toList());
    }

    private static List<SpecialRule> granted(
            List<SpecialRule> own,
            List<Passive.ForWeapons> grants,
            Predicate<WeaponFilter> admits,
            Predicate<Rule> fits) {
        List<SpecialRule> added = grants.stream()
                .filter(grant -> admits.test(Objects.requireNonNullElse(grant.only(), WeaponFilter.ANY)))
                .flatMap(grant -> grant.gain().stream())
                .filter(rule -> fits.test(Objects.requireNonNull(rule.rule())))
                .toList();
        return Pack.joined(own, added, SpecialRule::toString);
    }

    private static <S, T> List<T> all(List<S> sources, Function<S, List<T>> part) {
        return sources.stream()
                .flatMap(source -> part.apply(source).stream())
                .distinct()
                .toList();
    }

    private static ModelSheet rebuilt(
            ModelSheet model,
            Set<SubType> subTypes,
            Profile profile,
            List<SpecialRule> rules,
            List<Weapon> weapons,
            List<String> powers,
            List<String> wargear) {
        return new ModelSheet(
                model.name(),
                model.count(),
                model.type(),
                subTypes,
                profile,
                model.base(),
                model.length(),
                model.traits(),
                rules,
                weapons,
                model.disciplines(),
                powers,
                wargear);
    }
}
