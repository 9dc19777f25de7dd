package dev.warptable.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.cli.support.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArmyCommandTest {
    @TempDir
    Path folder;

    @Test
    void theSheetAndTheJsonSayWhatIsThereAndWhatIsNotEnforced() throws IOException {
        Path file = Files.writeString(folder.resolve("mine.yaml"), """
                name: Mine
                units:
                  - name: Seers
                    points: 90
                    models:
                      - name: Seer
                        count: 3
                        profile: {M: 7, WS: 4, BS: 4, S: 4, T: 4, W: 1, I: 4, A: 1, LD: 7, CL: 7, WP: 9, IN: 7, SAV: 3+}
                        traits: [Psyker]
                        rules: [Juggling (2)]
                        weapons:
                          - name: Rifle
                            ranged: {R: 24, FP: 2, RS: 4, AP: 5, D: 1}
                """);
        Invocation army = Invocation.of("army", file.toString(), "--json");

        assertThat(army.err())
                .contains("Mine: 90 points, 1 unit, 3 models, 3 psykers", "3 x Seer", "WP 9", "SAV 3+")
                .contains("Rifle: R 24  FP 2  RS 4  AP 5  D 1", "Rules not enforced: Juggling");
        assertThat(army.figure("psykers")).isEqualTo(3);
        assertThat(army.json().required("rulesNotEnforced")).hasToString("[\"Juggling\"]");
    }

    @Test
    void aGunWithNoMountIsPointedOutAndCanBeGivenOne() throws IOException {
        String file = Files.writeString(folder.resolve("tanks.yaml"), """
                name: Tanks
                units:
                  - name: Tank
                    models:
                      - name: Tank
                        profile: {M: 12, BS: 4, FRONT: 12, SIDE: 11, REAR: 10, HP: 5}
                        weapons: [{name: Cannon, ranged: {R: 24, FP: 1, RS: 8, D: 1}}]
                """).toString();
        String written = folder.resolve("mounted.yaml").toString();

        assertThat(Invocation.of("army", file).out()).contains("fires all round", "--mount \"Tank: Cannon=");
        Invocation.of("army", file, "--mount", "Mount of Tank: Cannon=Roof").assertBadInput("cannot be 'Roof'");
        Invocation.of("army", file, "--mount", "tank:cannon=hull (front, left)", "--write", written);
        assertThat(Invocation.of("army", written).out())
                .contains("Hull (Front, Left) Mounted", "Also not enforced: none")
                .doesNotContain("--mount");
    }

    @Test
    void anOpenChoiceIsPointedOutAndCanBeMadeAndChanged() throws IOException {
        String file = Files.writeString(folder.resolve("eaters.yaml"), """
                name: Eaters
                units:
                  - name: Squad
                    models:
                      - name: Legionary
                        profile: {M: 7, WS: 4, BS: 4, S: 4, T: 4, W: 1, I: 4, A: 1, LD: 7, CL: 7, WP: 7, IN: 7}
                        traits: [World Eaters]
                """).toString();
        String fallen = folder.resolve("fallen.yaml").toString();

        assertThat(Invocation.of("army", file).out()).contains("Violence Incarnate", "the file names none", "--choose");
        Invocation.of("army", file, "--choose", "Khorne").assertBadInput("Legiones Hereticus World Eaters");
        Invocation.of(
                        "army",
                        file,
                        "--choose",
                        "Legiones Astartes World Eaters",
                        "--choose",
                        "Legiones Hereticus World Eaters")
                .assertBadInput("at most 1");
        Invocation.of("army", file, "--choose", "legiones hereticus world-eaters", "--write", fallen);
        assertThat(Invocation.of("army", fallen).out())
                .contains("Furious Charge", "Also not enforced: none")
                .doesNotContain("Violence Incarnate", "--choose");
        assertThat(Invocation.of("army", fallen, "--choose", "Legiones Astartes World Eaters")
                        .out())
                .contains("Violence Incarnate")
                .doesNotContain("Furious Charge");
    }

    @Test
    void anEmptyFileIsNotTakenForABundledArmy() throws IOException {
        Path empty = Files.createFile(folder.resolve("duellists"));

        Invocation.of("army", empty.toString()).assertBadInput("the file is empty");
        Invocation.of("army", folder.toString()).assertBadInput("a folder");
    }
}
