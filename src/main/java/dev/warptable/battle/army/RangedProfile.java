package dev.warptable.battle.army;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.warptable.battle.army.stat.StatText;
import dev.warptable.content.DiceExpression;
import dev.warptable.content.Names;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One way to shoot a weapon. It reaches from {@code minRange} to {@code range} whole inches, both included; a template
 * has neither. An {@code ap} of 0 is none.
 */
public record RangedProfile(
        String name,
        int minRange,
        int range,
        boolean template,
        DiceExpression firepower,
        int strength,
        int ap,
        int damage,
        List<SpecialRule> rules,
        List<String> traits)
        implements WeaponProfile {
    public static final String PSYCHIC = "Psychic";

    /** The end of a trait that says where a weapon is fixed, such as {@code Sponson Mounted}. */
    public static final String MOUNTED = " Mounted";

    private static final Pattern BAND = Pattern.compile("(>?) ?(\\d{1,9})\"? ?[-–] ?(\\d.*)");

    /** A profile under its printed headings. R is {@code 24}, {@code Template}, or a band such as {@code >15-30}. */
    public record Written(
            @Nullable String name,
            @JsonProperty("R") String range,
            @JsonProperty("FP") String firepower,
            @JsonProperty("RS") String strength,
            @JsonProperty("AP") @Nullable String ap,
            @JsonProperty("D") String damage,
            List<SpecialRule> rules,
            List<String> traits) {}

    public RangedProfile {
        name = ArmyLimits.optionalName(name);
        ArmyLimits.within("R", range, 0, template ? 0 : ArmyLimits.RANGE);
        ArmyLimits.within("the near end of R", minRange, 0, range);
        ArmyLimits.within("FP", firepower.min(), 0, ArmyLimits.FIREPOWER);
        ArmyLimits.within("FP", firepower.max(), 0, ArmyLimits.FIREPOWER);
        ArmyLimits.within("RS", strength, 0, ArmyLimits.STAT);
        ArmyLimits.within("AP", ap, 0, 6);
        ArmyLimits.within("D", damage, 0, ArmyLimits.STAT);
        rules = ArmyLimits.rules(rules);
        traits = ArmyLimits.names("traits", traits);
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static RangedProfile parse(Written line) {
        String reach = Names.tidy(line.range());
        boolean template = Names.among(reach, List.of("Template", "T", "Hellstorm", "Template (Hellstorm)"));
        int near = 0;
        int far = 0;
        Matcher band = BAND.matcher(reach);
        if (band.matches()) {
            near = Integer.parseInt(band.group(2)) + (band.group(1).isEmpty() ? 0 : 1);
            far = StatText.number("R", band.group(3));
        } else if (reach.startsWith("<")) {
            far = StatText.number("R", reach.substring(1)) - 1;
        } else if (!template) {
            far = StatText.number("R", reach);
        }
        return new RangedProfile(
                Objects.requireNonNullElse(line.name(), ""),
                near,
                far,
                template,
                StatText.isNone(line.firepower()) ? DiceExpression.fixed(0) : DiceExpression.parse(line.firepower()),
                StatText.number("RS", line.strength()),
                StatText.number("AP", Objects.requireNonNullElse(line.ap(), "")),
                StatText.number("D", line.damage()),
                line.rules(),
                line.traits());
    }

    @JsonValue
    public Written written() {
        String reach = template ? "Template" : (minRange > 0 ? minRange + "-" : "") + range;
        return new Written(
                name,
                reach,
                firepower.toString(),
                StatText.of(strength),
                StatText.of(ap),
                StatText.of(damage),
                rules,
                traits);
    }

    RangedProfile named(String title) {
        return new RangedProfile(title, minRange, range, template, firepower, strength, ap, damage, rules, traits);
    }

    public RangedProfile withTraits(List<String> others) {
        return new RangedProfile(name, minRange, range, template, firepower, strength, ap, damage, rules, others);
    }

    /** Whether it is printed with the larger of the two templates. */
    public boolean hasLargeTemplate() {
        return rules.stream().anyMatch(rule -> Names.same(rule.toString(), "Template (Hellstorm)"));
    }
}
