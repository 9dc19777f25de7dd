package dev.warptable.battle.psychic;

import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.morale.Check;
import dev.warptable.battle.rules.CurrentStats;
import dev.warptable.battle.state.Battle;
import dev.warptable.proto.battle.Cast;
import dev.warptable.proto.battle.CheckKind;
import java.util.List;

/** Decides whom a Blessing affects: every target if the Focus passes its Manifestation check, and otherwise none. */
final class BlessingResolution {
    private BlessingResolution() {}

    static void manifest(Battle battle, int id) {
        Cast cast = PowerResolution.cast(battle, id);
        ModelCard focus = battle.lineup().model(cast.getFocus());
        Check check = Check.make(
                battle,
                CheckKind.CHECK_KIND_MANIFESTATION,
                focus,
                CurrentStats.forManifesting(battle, focus),
                cast.getPower());
        Cast.Builder next = PowerResolution.withPerils(battle, cast, check, focus, CheckKind.CHECK_KIND_MANIFESTATION);
        battle.put(id, next.addAllAffected(check.passed() ? cast.getTargetsList() : List.of()));
    }
}
