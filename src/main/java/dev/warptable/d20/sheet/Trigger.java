package dev.warptable.d20.sheet;

import dev.warptable.d20.pack.Condition;
import dev.warptable.encounter.setup.NamedEnum;
import dev.warptable.proto.encounter.Effect;
import dev.warptable.proto.encounter.Figure;

/** What a readied action can wait for. */
public enum Trigger implements NamedEnum {
    CASTS,
    ATTACKS,
    MOVES;

    boolean isAwaited(Figure watcher, int watched) {
        for (Effect effect : watcher.getEffectsList()) {
            if (effect.getAbout() == watched
                    && effect.getName().equals(Condition.READIED)
                    && effect.getVersion().equals(words())) {
                return true;
            }
        }
        return false;
    }
}
