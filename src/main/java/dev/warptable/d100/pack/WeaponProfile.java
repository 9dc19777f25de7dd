package dev.warptable.d100.pack;

import dev.warptable.content.DiceExpression;
import dev.warptable.encounter.setup.NamedEnum;
import dev.warptable.encounter.state.Labels;
import dev.warptable.proto.d100.Weapon;
import dev.warptable.proto.table.Tally;
import java.util.EnumMap;
import java.util.Map;
import java.util.TreeMap;

/**
 * A weapon as a file gives it.
 *
 * @param range in metres; none for a melee weapon
 * @param qualities each with its X, or 0
 */
public record WeaponProfile(
        String name,
        int range,
        boolean pistol,
        int semiAuto,
        int fullAuto,
        DiceExpression damage,
        DamageType type,
        int penetration,
        Map<Quality, Integer> qualities) {

    public WeaponProfile {
        name = Labels.name(name);
        SheetValue.require("range", range);
        SheetValue.require("semiAuto", semiAuto);
        SheetValue.require("fullAuto", fullAuto);
        SheetValue.require("penetration", penetration);
        qualities.forEach((quality, x) -> SheetValue.require(quality.words(), x));
        if (range == 0 && (pistol || semiAuto + fullAuto > 0)) {
            throw new IllegalArgumentException("a gun needs a range");
        }
    }

    public static WeaponProfile of(Weapon weapon) {
        Map<Quality, Integer> qualities = new EnumMap<>(Quality.class);
        weapon.getQualitiesList()
                .forEach(each -> qualities.put(NamedEnum.of(Quality.class, each.getName()), each.getValue()));
        return new WeaponProfile(
                weapon.getName(),
                weapon.getRange(),
                weapon.getPistol(),
                weapon.getSemiAuto(),
                weapon.getFullAuto(),
                DiceExpression.parse(weapon.getDamage()),
                NamedEnum.of(DamageType.class, weapon.getType()),
                weapon.getPenetration(),
                qualities);
    }

    public Weapon.Builder weapon() {
        Weapon.Builder weapon = Weapon.newBuilder()
                .setName(name)
                .setRange(range)
                .setPistol(pistol)
                .setSemiAuto(semiAuto)
                .setFullAuto(fullAuto)
                .setDamage(damage.toString())
                .setType(type.words())
                .setPenetration(penetration);
        new TreeMap<>(qualities)
                .forEach((quality, x) -> weapon.addQualities(
                        Tally.newBuilder().setName(quality.words()).setValue(x)));
        return weapon;
    }
}
