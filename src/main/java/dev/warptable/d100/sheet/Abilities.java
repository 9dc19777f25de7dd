package dev.warptable.d100.sheet;

import dev.warptable.d100.pack.Ability;
import dev.warptable.d100.pack.ModifierTarget;
import dev.warptable.encounter.map.Scale;
import dev.warptable.proto.d100.Sheet;
import dev.warptable.proto.table.Tally;
import java.util.Comparator;
import java.util.List;

/** A character's characteristics and skills, after damage, Fatigue and conditions. */
public record Abilities(Actor actor) {
    /** What a test of the ability starts from. */
    public int value(Ability ability) {
        int value = characteristic(ability.characteristic());
        if (!ability.isSkill()) {
            return value;
        }
        String name = ability.words();
        for (Tally skill : actor.mind().sheet().getSkillsList()) {
            if (skill.getName().equals(name)) {
                return value + skill.getValue();
            }
        }
        return value + Ability.UNTRAINED;
    }

    public Ability best(List<Ability> abilities) {
        return abilities.stream().max(Comparator.comparingInt(this::value)).orElseThrow();
    }

    /** The tens digit of a characteristic, with anything Unnatural. */
    public int bonus(Ability characteristic) {
        return characteristic(characteristic) / 10 + unnatural(characteristic);
    }

    /** Returns the characteristic's bonus as it would be with no Fatigue. */
    public int restedBonus(Ability characteristic) {
        return rested(characteristic) / 10 + unnatural(characteristic);
    }

    /** Returns the most Fatigue with which the character stays awake. */
    public int fatigueThreshold() {
        return restedBonus(Ability.TOUGHNESS) + restedBonus(Ability.WILLPOWER);
    }

    /** Returns a distance of so many times the Agility bonus, in hundredths of a metre. */
    public int pace(int multiple) {
        return multiple * bonus(Ability.AGILITY) * Scale.UNIT;
    }

    public int unnatural(Ability characteristic) {
        int own = sheetOf(characteristic).getUnnatural(characteristic.index());
        return switch (characteristic) {
            case STRENGTH -> own + actor.conditions().total(ModifierTarget.UNNATURAL_STRENGTH);
            case TOUGHNESS -> own + actor.conditions().total(ModifierTarget.UNNATURAL_TOUGHNESS);
            default -> own;
        };
    }

    /** Returns the characteristic less its damage, and with no other modifier. */
    public int remaining(Ability characteristic) {
        Sheet sheet = sheetOf(characteristic);
        int index = characteristic.index();
        return Math.max(0, sheet.getCharacteristics(index) - sheet.getCharacteristicDamage(index));
    }

    private int characteristic(Ability characteristic) {
        int fatigue = actor.sheet().getFatigue();
        int rested = rested(characteristic);
        return fatigue > 0 && restedBonus(characteristic) < fatigue ? (rested + 1) / 2 : rested;
    }

    private int rested(Ability characteristic) {
        int change = characteristic == Ability.AGILITY ? actor.conditions().total(ModifierTarget.AGILITY_VALUE) : 0;
        return Math.max(0, remaining(characteristic) + change);
    }

    private Sheet sheetOf(Ability characteristic) {
        return (characteristic.isBodily() ? actor : actor.mind()).sheet();
    }
}
