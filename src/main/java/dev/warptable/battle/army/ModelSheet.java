package dev.warptable.battle.army;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.warptable.content.Names;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Some identical models of a unit.
 *
 * @param base the diameter in millimetres; 0 stands for the usual size of such a model
 * @param weapons what each of the models carries; a pair is listed twice
 * @param powers psychic powers and psychic reactions beyond those of its disciplines
 * @param wargear the names of wargear, reactions, gambits and anything else that play does not model
 */
public record ModelSheet(
        String name,
        int count,
        ModelType type,
        Set<SubType> subTypes,
        Profile profile,
        int base,
        List<String> traits,
        List<SpecialRule> rules,
        List<Weapon> weapons,
        List<String> disciplines,
        List<String> powers,
        List<String> wargear) {
    public static final String PSYKER = "Psyker";

    /** The end of a trait that names a transport's door, such as {@code Rear Access}. With none, every facing has one. */
    public static final String ACCESS = " Access";

    public ModelSheet {
        name = Limits.name(name);
        Limits.within("count", count, 1, Limits.MODELS_IN_UNIT);
        subTypes = subTypes.isEmpty() ? Set.of() : Collections.unmodifiableSet(EnumSet.copyOf(subTypes));
        Limits.within(type == ModelType.VEHICLE ? "HP" : "W", profile.get(Stat.W), 1, Limits.STAT);
        if ((type == ModelType.VEHICLE) != profile.hasArmour()) {
            throw new IllegalArgumentException("vehicles, and only vehicles, have FRONT, SIDE and REAR armour");
        }
        base = base == 0
                ? Bases.usual(type, subTypes, profile)
                : Limits.within("base (in mm)", base, Limits.SMALLEST_BASE, Limits.BASE);
        traits = Limits.names("traits", traits);
        rules = Limits.rules(rules);
        weapons = Limits.atMost("weapons", weapons, Limits.WEAPONS_ON_MODEL);
        disciplines = Limits.names("disciplines", disciplines);
        powers = Limits.names("powers", powers);
        wargear = Limits.names("items of wargear", wargear);
    }

    /** A file may leave out a count of one, and the type of plain infantry or of a vehicle. */
    @JsonCreator
    static ModelSheet written(
            @JsonProperty("name") String name,
            @JsonProperty("count") @Nullable Integer count,
            @JsonProperty("type") @Nullable ModelType type,
            @JsonProperty("subTypes") Set<SubType> subTypes,
            @JsonProperty("profile") Profile profile,
            @JsonProperty("base") int base,
            @JsonProperty("traits") List<String> traits,
            @JsonProperty("rules") List<SpecialRule> rules,
            @JsonProperty("weapons") List<Weapon> weapons,
            @JsonProperty("disciplines") List<String> disciplines,
            @JsonProperty("powers") List<String> powers,
            @JsonProperty("wargear") List<String> wargear) {
        return new ModelSheet(
                name,
                Objects.requireNonNullElse(count, 1),
                Objects.requireNonNullElse(type, ModelType.usualFor(profile)),
                subTypes,
                profile,
                base,
                traits,
                rules,
                weapons,
                disciplines,
                powers,
                wargear);
    }

    /** The same model, that many times. */
    public ModelSheet times(int number) {
        return new ModelSheet(
                name, number, type, subTypes, profile, base, traits, rules, weapons, disciplines, powers, wargear);
    }

    ModelSheet on(int diameter) {
        return new ModelSheet(
                name, count, type, subTypes, profile, diameter, traits, rules, weapons, disciplines, powers, wargear);
    }

    public boolean hasTrait(String trait) {
        return Names.among(trait, traits);
    }

    public boolean psyker() {
        return hasTrait(PSYKER);
    }
}
