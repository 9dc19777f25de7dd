package dev.warptable.battle.army;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.warptable.battle.army.stat.StatText;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One way to fight with a weapon. IM, AM and SM stay as printed, because {@code +1} changes the bearer's characteristic,
 * {@code 1} replaces it and a letter leaves it alone. An {@code ap} of 0 is none.
 */
public record MeleeProfile(
        String name,
        String initiative,
        String attacks,
        String strength,
        int ap,
        int damage,
        List<SpecialRule> rules,
        List<String> traits)
        implements WeaponProfile {

    /** A profile under its printed headings. A modifier that is left out changes nothing. */
    public record Written(
            @Nullable String name,
            @JsonProperty("IM") @Nullable String initiative,
            @JsonProperty("AM") @Nullable String attacks,
            @JsonProperty("SM") @Nullable String strength,
            @JsonProperty("AP") @Nullable String ap,
            @JsonProperty("D") String damage,
            List<SpecialRule> rules,
            List<String> traits) {}

    public MeleeProfile {
        name = ArmyLimits.optionalName(name);
        initiative = ArmyLimits.optionalName(initiative);
        attacks = ArmyLimits.optionalName(attacks);
        strength = ArmyLimits.optionalName(strength);
        ArmyLimits.within("AP", ap, 0, 6);
        ArmyLimits.within("D", damage, 0, ArmyLimits.STAT);
        rules = ArmyLimits.rules(rules);
        traits = ArmyLimits.names("traits", traits);
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static MeleeProfile parse(Written line) {
        return new MeleeProfile(
                Objects.requireNonNullElse(line.name(), ""),
                Objects.requireNonNullElse(line.initiative(), "I"),
                Objects.requireNonNullElse(line.attacks(), "A"),
                Objects.requireNonNullElse(line.strength(), "S"),
                StatText.number("AP", Objects.requireNonNullElse(line.ap(), "")),
                StatText.number("D", line.damage()),
                line.rules(),
                line.traits());
    }

    @JsonValue
    public Written written() {
        return new Written(name, initiative, attacks, strength, StatText.of(ap), StatText.of(damage), rules, traits);
    }

    MeleeProfile named(String title) {
        return new MeleeProfile(title, initiative, attacks, strength, ap, damage, rules, traits);
    }

    /** Whether all three modifiers can be read. */
    public boolean playable() {
        return MeleeModifier.parse(initiative) != null
                && MeleeModifier.parse(attacks) != null
                && MeleeModifier.parse(strength) != null;
    }
}
