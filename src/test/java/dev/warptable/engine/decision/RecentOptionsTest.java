package dev.warptable.engine.decision;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.proto.Option;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class RecentOptionsTest {
    @Test
    void anOptionIsNeverMistakenForOneThatSharesItsSlot() {
        // "Aa" and "BB" hash alike, as do the candidates [1, 32] and [2, 1].
        var names = List.of("Aa", "BB");
        var random = new SplittableRandom(1);
        for (int i = 0; i < 5000; i++) {
            String verb = names.get(random.nextInt(2));
            String label = names.get(random.nextInt(2));
            String name = names.get(random.nextInt(2));
            var pick = new Offers.Pick(
                    names.get(random.nextInt(2)),
                    names.get(random.nextInt(2)),
                    random.nextBoolean() ? List.of(1, 32) : List.of(2, 1),
                    random.nextInt(2),
                    1 + random.nextInt(2));

            assertThat(RecentOptions.of(verb, 7, label, name, pick))
                    .isEqualTo(Option.newBuilder()
                            .setId(verb + ":7")
                            .setLabel(label + name)
                            .addSubjects(7)
                            .addParameters(Parameters.entities(
                                    pick.name(), pick.label(), pick.candidates(), pick.min(), pick.max()))
                            .build());
        }
    }
}
