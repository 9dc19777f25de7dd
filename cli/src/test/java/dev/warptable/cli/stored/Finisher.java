package dev.warptable.cli.stored;

import dev.warptable.proto.Answer;
import dev.warptable.proto.Intervention;
import dev.warptable.sdk.Bot;
import dev.warptable.sdk.Offer;
import dev.warptable.sdk.RemoteMatch;
import dev.warptable.sdk.Situation;
import dev.warptable.sdk.bots.BundledBot;
import java.util.Optional;

/**
 * Plays a seat eagerly for a few answers, and then takes the short way to the end. It never concedes or ends an
 * encounter in mid-action, so every stored frame of the match's stack is resumed.
 */
final class Finisher implements Bot {
    private static final int EAGER_ANSWERS = 5;
    private static final String LEAVE_INITIATIVE = "leave-initiative";
    private static final String PASS_TIME = "pass-time";

    private final RemoteMatch match;
    private final Bot eager = BundledBot.EAGER.create(1);
    private int answers;
    private boolean timePassed;

    Finisher(RemoteMatch match) {
        this.match = match;
    }

    @Override
    public Answer decide(Situation situation) {
        if (offer(situation, PASS_TIME).isPresent()) {
            // Passing time first resumes the frame below free play.
            String verb = timePassed ? "end" : PASS_TIME;
            timePassed = true;
            return offer(situation, verb).orElseThrow().answer();
        }
        Optional<Offer> leave = offer(situation, LEAVE_INITIATIVE);
        if (leave.isPresent()) {
            return leave.get().answer();
        }
        boolean gameMaster =
                situation.view().seat() == 0 && !situation.setup().getRuleset().equals("battle");
        if (++answers == EAGER_ANSWERS && gameMaster) {
            match.intervene(Intervention.newBuilder()
                            .setOption(LEAVE_INITIATIVE)
                            .build())
                    .join();
        }
        return answers < EAGER_ANSWERS ? eager.decide(situation) : situation.byDefault();
    }

    private static Optional<Offer> offer(Situation situation, String verb) {
        return situation.offers().stream()
                .filter(offer -> offer.verb().equals(verb))
                .findFirst();
    }
}
