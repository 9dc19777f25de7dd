package dev.warptable.sdk.bots;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.proto.Event;
import dev.warptable.proto.Setup;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.MoveKind;
import dev.warptable.sdk.Bot;
import dev.warptable.sdk.LocalMatch;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class EagerBotTest {
    /** Answers directly, so that a refusal fails the test and does not become the default. */
    private static List<BattleEvent> eventsOf(String mission) {
        Setup setup =
                Setup.newBuilder().setRuleset("battle").setScenario(mission).build();
        LocalMatch match = LocalMatch.start(setup, 3);
        Bot bot = BundledBot.EAGER.create(3);
        List<Event> events = new ArrayList<>();
        while (!match.state().isOver()) {
            events.addAll(match.answer(bot.decide(match.situation())).getEventsList());
        }
        return events.stream().map(Event::getBattle).toList();
    }

    @Test
    void inABattleItReachesAnObjective() {
        assertThat(eventsOf("crossroads")).anyMatch(event -> event.getScored().getObjective() != 0);
    }

    @Test
    void inADuelItCursesAndReactsWithoutMoving() {
        assertThat(eventsOf("duel"))
                .anyMatch(BattleEvent::hasCurse)
                .anyMatch(BattleEvent::hasNullify)
                .noneMatch(event -> event.getMoved().getKind() == MoveKind.MOVE_KIND_MOVE);
    }
}
