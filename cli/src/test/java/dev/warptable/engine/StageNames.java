package dev.warptable.engine;

import dev.warptable.engine.flow.Rules;
import dev.warptable.engine.flow.Stage;
import dev.warptable.engine.state.MatchState;
import dev.warptable.proto.Frame;
import java.util.List;

/** Gives tests in other packages the names under which matches are stored. */
public final class StageNames {
    private StageNames() {}

    /** Every stage of the rules that can ask for a decision. */
    public static List<String> asking(Rules<?> rules) {
        return rules.procedures().stream()
                .flatMap(procedure -> procedure.stages().stream())
                .filter(stage -> stage.question() != null)
                .map(Stage::name)
                .toList();
    }

    /** The stages that the match waits in, bottom first. */
    public static List<String> waitingIn(MatchState state) {
        return state.stack().stream().map(Frame::getStage).toList();
    }
}
