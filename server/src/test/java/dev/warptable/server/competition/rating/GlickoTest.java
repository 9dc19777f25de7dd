package dev.warptable.server.competition.rating;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;

class GlickoTest {
    @Test
    void glickmansExampleComesOutAsPublished() {
        Glicko after = new Glicko(1500, 200, 0.06)
                .after(List.of(
                        new Glicko.Game(new Glicko(1400, 30, 0.06), 1),
                        new Glicko.Game(new Glicko(1550, 100, 0.06), 0),
                        new Glicko.Game(new Glicko(1700, 300, 0.06), 0)));
        assertThat(after.rating()).isCloseTo(1464.05, within(0.005));
        assertThat(after.deviation()).isCloseTo(151.52, within(0.005));
        assertThat(after.volatility()).isCloseTo(0.059996, within(0.0000005));
    }

    @Test
    void anUpsetRaisesTheVolatility() {
        Glicko after = new Glicko(1200, 40, 0.06).after(List.of(new Glicko.Game(new Glicko(2400, 40, 0.06), 1)));
        assertThat(after.volatility()).isGreaterThan(0.06);
        assertThat(after.rating()).isBetween(1205.0, 1215.0);
    }

    @Test
    void idlenessMakesARatingLessSureButNoLessThanANewcomers() {
        assertThat(new Glicko(1700, 50, 0.06).idle(1).deviation()).isCloseTo(51.075, within(0.001));
        assertThat(new Glicko(1700, 50, 0.06).idle(1e6)).isEqualTo(new Glicko(1700, 350, 0.06));
    }
}
