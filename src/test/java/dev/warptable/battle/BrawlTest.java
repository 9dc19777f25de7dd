package dev.warptable.battle;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import dev.warptable.proto.Document;
import dev.warptable.proto.Setup;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Two imported rosters meet in a host's own mission, from the charge to the challenge. */
class BrawlTest {
    private static Document file(String name) throws IOException {
        try (InputStream content = BrawlTest.class.getResourceAsStream("brawl/" + name)) {
            return Document.newBuilder()
                    .setName(name)
                    .setContent(ByteString.readFrom(content))
                    .build();
        }
    }

    @Test
    void nineFriendsGiveAChampionFourAgainstALoneRival() throws IOException {
        var ruleset = new BattleRuleset().with(List.of(file("pack.yaml")));
        var rules = ruleset.load(ruleset.pin(
                Setup.newBuilder().setScenario("brawl").build(),
                List.of(file("champion-and-nine.json"), file("lone-champion.json"))));
        var fight = new Fight(rules, rules.lineup())
                .toStage("charges.SELECT")
                .dice(6, 6)
                .charge("Band", "Loner")
                .take("challenge", "Champion")
                .pass();
        assertThat(fight.told("makes a Focus roll"))
                .satisfiesExactly(
                        band -> assertThat(band).contains("(Initiative +4, Outside Support +4)"),
                        loner -> assertThat(loner).contains("(Initiative +4)"));
    }
}
