package dev.warptable.cli.bench;

import dev.warptable.proto.Answer;
import dev.warptable.sdk.Bot;
import dev.warptable.sdk.LocalMatch;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;

/**
 * The command of one match that takes the most processor time, from its answer to its encoded step. Reading that clock
 * is too slow to do while the speed is measured.
 *
 * @param decision the kind of decision that it answered
 * @param stepBytes the size of its step
 */
public record SlowestCommand(double cpuMillis, String decision, String option, int stepBytes) {
    static SlowestCommand measure(LocalMatch opening, Bot bot) {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        SlowestCommand slowest = new SlowestCommand(0, "", "", 0);
        LocalMatch match = opening.fork(0);
        while (!match.state().isOver()) {
            String decision = match.state().decision().getKind();
            Answer answer = bot.decide(match.situation());
            long before = threads.getCurrentThreadCpuTime();
            int bytes = match.answer(answer).toByteString().size();
            double millis = (threads.getCurrentThreadCpuTime() - before) / 1e6;
            if (millis >= slowest.cpuMillis) {
                slowest = new SlowestCommand(millis, decision, answer.getOption(), bytes);
            }
        }
        return slowest;
    }
}
