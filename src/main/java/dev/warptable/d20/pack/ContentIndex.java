package dev.warptable.d20.pack;

import dev.warptable.d20.check.Feat;
import dev.warptable.d20.check.Tradition;
import dev.warptable.encounter.map.Scale;
import dev.warptable.encounter.setup.Catalog;
import dev.warptable.proto.d20.Calling;
import dev.warptable.proto.d20.Prepared;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** One match's content, indexed. Its checks throw IllegalArgumentException, naming the cause. */
public record ContentIndex(
        Catalog<Condition> conditions,
        Catalog<Power> powers,
        Catalog<Weapon> weapons,
        Catalog<Armour> armour,
        Catalog<CharacterFile> bestiary) {

    public static ContentIndex of(CorePack core, List<Power> powers, List<Weapon> weapons, List<CharacterFile> cast) {
        return new ContentIndex(
                new Catalog<>("condition", Condition::name, core.conditions(), List.of()),
                new Catalog<>("power", Power::name, core.powers(), powers),
                new Catalog<>("weapon", Weapon::name, core.weapons(), weapons),
                new Catalog<>("armour", Armour::name, core.armour(), List.of()),
                new Catalog<>("character", CharacterFile::name, core.bestiary(), cast));
    }

    public static ContentIndex of(CorePack core, EncounterFile file) {
        return of(core, file.powers(), file.weapons(), file.characters());
    }

    public void checkAll() {
        for (Power power : powers.all()) {
            if (conditions.has(power.name())) {
                throw new IllegalArgumentException(power.name() + " is a condition: give the power another name");
            }
            for (String condition : power.conditions()) {
                requireSettable(condition);
            }
            power.summons().forEach(bestiary::get);
            Stream.ofNullable(power.opposite()).forEach(powers::get);
        }
        bestiary.all().forEach(this::check);
    }

    private void requireSettable(String condition) {
        if (conditions.get(condition).internal()) {
            throw new IllegalArgumentException("only the rules can set " + condition);
        }
    }

    public void check(CharacterFile file) {
        file.weapons().forEach(weapons::get);
        file.conditions().forEach(this::requireSettable);
        if (file.armour().stream()
                        .map(armour::get)
                        .map(Armour::shield)
                        .distinct()
                        .count()
                < file.armour().size()) {
            throw new IllegalArgumentException(file.name() + " can wear one suit of armour and carry one shield");
        }
        file.classes()
                .forEach(psyker -> calling(psyker, file.score(psyker.tradition().key()), file.feats()));
    }

    public Spell spell(Tradition tradition, Prepared form) {
        return new Spell(powers.get(form.getPower()), tradition, form);
    }

    /** The class as a sheet holds it, if its powers are on its list and fit its slots. */
    public Calling calling(CharacterFile.PsykerClass psyker, int keyScore, List<Feat> feats) {
        Tradition tradition = psyker.tradition();
        List<String> known = Stream.concat(
                        psyker.known().stream(), psyker.prepared().stream().map(Preparation::power))
                .map(name -> onList(tradition, name))
                .distinct()
                .toList();
        List<Prepared> copies = new ArrayList<>();
        for (Preparation each : psyker.prepared()) {
            requireFeats(each, feats);
            copies.addAll(Collections.nCopies(each.copies(), each.form(this)));
        }
        requireSlots(psyker, copies, keyScore);
        for (Preparation each : psyker.spent()) {
            Prepared form = each.form(this);
            for (int i = 0; i < each.copies(); i++) {
                if (!copies.contains(form)) {
                    throw new IllegalArgumentException("more of " + each.power() + " is spent than prepared");
                }
                copies.set(copies.indexOf(form), form.toBuilder().setSpent(true).build());
            }
        }
        return Calling.newBuilder()
                .setTradition(tradition.words())
                .setLevel(psyker.level())
                .addAllKnown(known)
                .addAllPrepared(copies)
                .addAllUsed(psyker.used())
                .build();
    }

    private String onList(Tradition tradition, String name) {
        Power power = powers.get(name);
        if (!power.levels().containsKey(tradition.list())) {
            throw new IllegalArgumentException(
                    power.name() + " is not on the " + tradition.list().words() + " list");
        }
        return power.name();
    }

    private static void requireFeats(Preparation each, List<Feat> feats) {
        Stream.concat(each.metamagic().stream(), each.heightened() > 0 ? Stream.of(Feat.HEIGHTEN) : Stream.empty())
                .filter(feat -> !feats.contains(feat))
                .findFirst()
                .ifPresent(feat -> {
                    throw new IllegalArgumentException(each + " needs the " + feat.words() + " feat");
                });
    }

    // A higher slot may hold a lower power, so each level is counted together with all above it.
    private void requireSlots(CharacterFile.PsykerClass psyker, List<Prepared> copies, int keyScore) {
        List<Integer> needed = copies.stream()
                .map(form -> spell(psyker.tradition(), form).slot())
                .toList();
        int slots = 0;
        for (int level = Tradition.MAX_POWER_LEVEL; level >= 0; level--) {
            int from = level;
            slots += psyker.tradition().slots(psyker.level(), level, keyScore);
            long wanted = needed.stream().filter(slot -> slot >= from).count();
            if (wanted > slots || needed.stream().anyMatch(slot -> slot > Tradition.MAX_POWER_LEVEL)) {
                throw new IllegalArgumentException(
                        psyker.tradition().words() + " " + psyker.level() + " has " + Scale.count(slots, "slot")
                                + " of level " + level + " or higher, too few for what is prepared");
            }
        }
    }
}
