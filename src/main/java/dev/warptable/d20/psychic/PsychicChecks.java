package dev.warptable.d20.psychic;

import dev.warptable.content.DiceExpression;
import dev.warptable.d20.check.DifficultyClasses;
import dev.warptable.d20.check.PsychicCheck;
import dev.warptable.d20.check.Stat;
import dev.warptable.d20.sheet.Actor;
import dev.warptable.d20.sheet.Concentration;
import dev.warptable.d20.sheet.D20Roll;
import dev.warptable.d20.sheet.Vitals;
import dev.warptable.proto.d20.Backlash;
import dev.warptable.proto.d20.D20Event;
import dev.warptable.proto.d20.DaemonicAttack;
import dev.warptable.proto.d20.Loss;

/** The psychic check in a match, with all that a failure brings. */
record PsychicChecks(Actor actor) implements PsychicCheck.Psyker {
    /** Whether the power manifests. If not, the cast is lost. */
    static boolean withstand(Actor actor, int powerLevel) {
        PsychicCheck check = PsychicCheck.make(powerLevel, new PsychicChecks(actor));
        if (check.outcome() == PsychicCheck.Outcome.BACKLASH) {
            Vitals.hurt(actor, check.damage(), "backlash");
        } else if (check.outcome() == PsychicCheck.Outcome.SOUL_DRAINED) {
            Vitals.drainSoul(actor);
        }
        return check.outcome() == PsychicCheck.Outcome.MANIFESTS;
    }

    @Override
    public int check(int dc) {
        D20Roll.Thrown thrown = D20Roll.of(actor, Stat.PSYCHIC_SENSE, "a psychic check")
                .plus("psychic level", actor.stats().classLevels())
                .seenOnlyBy(actor.friends())
                .roll(dc);
        if (!thrown.passed()) {
            Concentration.lose(actor, Loss.LOSS_PSYCHIC_CHECK);
        }
        return thrown.total();
    }

    @Override
    public int backlash() {
        actor.announce(D20Event.newBuilder().setBacklash(Backlash.getDefaultInstance()));
        return actor.roll("backlash", new DiceExpression(1, DifficultyClasses.DIE, 0));
    }

    @Override
    public boolean savesWill(int dc) {
        boolean resisted = D20Roll.of(actor, Stat.WILL, "a Will save against a daemon")
                .seenOnlyBy(actor.friends())
                .passes(dc);
        actor.announce(D20Event.newBuilder()
                .setDaemonicAttack(DaemonicAttack.newBuilder().setResisted(resisted)));
        return resisted;
    }
}
