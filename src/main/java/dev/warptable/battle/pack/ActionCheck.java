package dev.warptable.battle.pack;

import dev.warptable.battle.pack.limits.PackLimits;
import dev.warptable.battle.rules.entry.ActionEffect;
import dev.warptable.battle.rules.entry.CompoundEffect;
import dev.warptable.battle.rules.entry.Effect;
import dev.warptable.content.Names;
import dev.warptable.proto.battle.Trigger;

/** Checks that a reaction's actions fit the windows in which they happen. */
final class ActionCheck {
    private ActionCheck() {}

    static void requireFit(Effect effect, Trigger window, Object... path) {
        if (effect instanceof ActionEffect action) {
            PackLimits.require(
                    action.windows().contains(window),
                    "this action works only in the windows "
                            + action.windows().stream().map(Names::of).toList(),
                    path);
        }
        if (effect instanceof CompoundEffect compound) {
            for (Effect inner : compound.inner()) {
                requireFit(inner, effect instanceof ActionEffect.Wait wait ? wait.window() : window, path);
            }
        }
    }
}
