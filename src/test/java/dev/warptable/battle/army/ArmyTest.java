package dev.warptable.battle.army;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.pack.CoreRules;
import dev.warptable.battle.rules.entry.RuleEntry;
import dev.warptable.content.ContentException;
import dev.warptable.content.DiceExpression;
import dev.warptable.content.Packs;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArmyTest {
    private static final String ARMY = """
            name: Patrol
            units:
              - name: Wardens
                points: 100
                models:
                  - name: Warden
                    count: 4
                    subTypes: [Sergeant]
                    profile: {M: 7", WS: 4, BS: 4, S: 4, T: 4, W: 1, I: 4, A: 1, LD: 7, CL: 7, WP: 8, IN: 7, SAV: 3+, INV: "-"}
                    traits: [psyker]
                    weapons:
                      - name: Rifle
                        ranged: {R: 24, FP: 2, RS: 4, AP: 5, D: 1, rules: [Breaching (5+)], traits: [Psychic]}
                      - name: Axe
                        melee: {IM: -1, AM: 1, SM: +1, D: 1}
              - name: Carrier
                points: 60
                models:
                  - name: Carrier
                    profile: {M: 12, BS: 4, FRONT: 12, SIDE: 11, REAR: 10, HP: 5, CAPACITY: 12}
            """;

    private static Army read(String yaml) {
        return Packs.read("army.yaml", yaml.getBytes(UTF_8), Army.class);
    }

    private static ModelSheet model(String yaml, int unit) {
        return read(yaml).units().get(unit).models().get(0);
    }

    @Test
    void aProfileIsReadAsItIsPrinted() {
        Profile profile = model(ARMY, 0).profile();
        assertThat(List.of(Stat.M, Stat.WP, Stat.SAV, Stat.INV))
                .map(profile::get)
                .containsExactly(7, 8, 3, 0);
    }

    @Test
    void countTypeBaseAndPointsHaveDefaults() {
        assertThat(model(ARMY, 1))
                .extracting(ModelSheet::count, ModelSheet::type, ModelSheet::base)
                .containsExactly(1, ModelType.VEHICLE, 75);
        assertThat(model(ARMY, 1).profile().get(Stat.W)).isEqualTo(5);
        assertThat(model(ARMY, 0).base()).isEqualTo(32);
        assertThat(read(ARMY).points()).isEqualTo(160);
    }

    @Test
    void aVehicleIsAUnitByItself() {
        List<ModelSheet> two = List.of(model(ARMY, 1).times(2));
        assertThatThrownBy(() -> new UnitSheet("Convoy", 0, two)).hasMessageContaining("a vehicle is a unit by itself");
    }

    @Test
    void aSingleModeTakesTheNameOfItsWeapon() {
        assertThat(model(ARMY, 0).weapons().get(0).ranged())
                .containsExactly(new RangedProfile(
                        "Rifle",
                        0,
                        24,
                        false,
                        DiceExpression.fixed(2),
                        4,
                        5,
                        1,
                        List.of(new SpecialRule("Breaching", "5+")),
                        List.of("Psychic")));
    }

    @Test
    void aMeleeModifierKeepsItsSign() {
        assertThat(model(ARMY, 0).weapons().get(1).melee().get(0))
                .extracting(MeleeProfile::initiative, MeleeProfile::attacks, MeleeProfile::strength)
                .containsExactly("-1", "1", "+1");
    }

    @ParameterizedTest
    @CsvSource({"Template,0,0,true", "T,0,0,true", "<15,0,14,false", "15-30,15,30,false", ">30-45,31,45,false"})
    void aRangeMayBeATemplateOrABand(String text, int near, int far, boolean template) {
        String yaml = ARMY.replace("R: 24", "R: '" + text + "'");
        assertThat(model(yaml, 0).weapons().get(0).ranged().get(0))
                .extracting(RangedProfile::minRange, RangedProfile::range, RangedProfile::template)
                .containsExactly(near, far, template);
        assertThat(Packs.unpin(Packs.pin(read(yaml)), Army.class)).isEqualTo(read(yaml));
    }

    @ParameterizedTest
    @CsvSource({
        "Breaching (5+),Breaching,5",
        "feel no pain(6+),Feel No Pain,6",
        "Blast (5\"),Blast,5",
        "Stun (-),Stun,0",
        "Force (S),Force,STRENGTH",
        "Force (strength),Force,STRENGTH",
        "Heavy (FP),Heavy,FIREPOWER",
        "Auto-Repair (4+),Auto-repair,4"
    })
    void aSpecialRuleIsFoundAsPeopleSpellIt(String text, String name, String x) {
        SpecialRule listed = SpecialRule.parse(text);
        RuleEntry entry = CoreRules.named(listed.name()).entry();
        assertThat(entry.name()).isEqualTo(name);
        assertThat(entry.x().valueIn(listed)).isEqualTo(x);
    }

    @Test
    void anUnknownRuleKeepsItsNameAndItsX() {
        SpecialRule listed = SpecialRule.parse("Warp Sails (6)");
        assertThat(CoreRules.named(listed.name())).isNull();
        assertThat(listed.x()).isEqualTo(6);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            WP: 8,     | ``         | line 9, column 9, units[0].models[0].profile: the profile lacks [WP]
            WP: 8      | WQ: 8      | unknown characteristic 'WQ'
            WP: 8      | WP: 8.5    | WP must be a whole number
            SAV: 3+    | SAV: 9+    | SAV must be 0 to 6, not 9
            count: 4   | count: 0   | line 6, column 9, units[0].models[0]: count must be 1 to 200, not 0
            count: 4   | base: 1    | base (in mm) must be 10 to 500
            count: 4   | type: vehicle | only vehicles, have FRONT
            points: 60 | points: -1 | points must be 0 to
            FP: 2      | FP: 99D6   | FP must be 0 to 100
            RS: 4,     | ``         | RS: a value is required here
            (5+)       | (5+        | is not a rule such as
            """)
    void aWrongValueIsNamedWithItsPlace(String right, String wrong, String message) {
        assertThatThrownBy(() -> read(ARMY.replace(right, wrong)))
                .isInstanceOf(ContentException.class)
                .hasMessageContaining(message);
    }
}
