package dev.warptable.battle;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import dev.warptable.proto.Document;
import dev.warptable.proto.Setup;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Two imported rosters meet in a host's own mission, and one charges the other. */
class BrawlTest {
    private static Document file(String name) throws IOException {
        try (InputStream content = BrawlTest.class.getResourceAsStream("brawl/" + name)) {
            return Document.newBuilder()
                    .setName(name)
                    .setContent(ByteString.readFrom(content))
                    .build();
        }
    }

    private static Fight meet(String mission, String red, String blue) throws IOException {
        var ruleset = new BattleRuleset().with(List.of(file("pack.yaml")));
        var rules = ruleset.load(
                ruleset.pin(Setup.newBuilder().setScenario(mission).build(), List.of(file(red), file(blue))));
        return new Fight(rules, rules.lineup());
    }

    @Test
    void aTanksPintleWeaponJoinsItsVolleyAtChargers() throws IOException {
        var fight = meet("volley", "slow-chargers.json", "pintle-volley.json");
        fight.move("Slow 1", 6, 20)
                .toTurn(2, Squad.RED)
                .move("Slow 1", 6, 20)
                .charge("Slow 1", "Carrier")
                .toEnd();
        assertThat(fight.told("snap shot"))
                .anyMatch(line -> line.startsWith("Rifle, 2"))
                .anyMatch(line -> line.startsWith("Control gun, 1"));
    }

    @Test
    void nineFriendsGiveAChampionFourAgainstALoneRival() throws IOException {
        var fight = meet("brawl", "champion-and-nine.json", "lone-champion.json")
                .toStage("charges.SELECT")
                .dice(6, 6)
                .charge("Band", "Loner")
                .take("challenge", "Champion")
                .pass()
                .plainFaceOff();
        assertThat(fight.told("makes a Focus roll"))
                .satisfiesExactly(
                        band -> assertThat(band).contains("(Initiative +4, Outside Support +4)"),
                        loner -> assertThat(loner).contains("(Initiative +4)"));
    }
}
