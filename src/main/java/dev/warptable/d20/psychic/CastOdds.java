package dev.warptable.d20.psychic;

import dev.warptable.d20.check.PsychicCheck;
import dev.warptable.d20.pack.Spell;
import dev.warptable.d20.sheet.Actor;
import dev.warptable.d20.sheet.Concentration;
import dev.warptable.d20.sheet.Game;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.dice.Chance;
import dev.warptable.engine.dice.Odds;
import dev.warptable.engine.flow.OddsReport;
import dev.warptable.proto.Report;
import dev.warptable.proto.d20.Cast;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** The odds of a cast or a counter that nobody interrupts, as far as the psychic check. A target's save is a secret. */
public final class CastOdds {
    private CastOdds() {}

    public static Report of(Game game, Choice choice) {
        Cast cast = choice.subject() == 0 ? null : CastOptions.declaredBy(game, choice);
        if (cast == null) {
            throw OddsReport.none(choice);
        }
        Actor actor = game.actor(choice.subject());
        Spell spell = Concentration.spell(actor, cast);
        Odds<Boolean> holds = casting(actor, cast, caster -> {
            Casting.castDefensively(caster);
            Concentration.endure(caster);
            return caster.sheet().hasCast();
        });
        Chance reached = holds.that(held -> held)
                .and(spared(Casting.armourFailure(actor, spell)))
                .and(spared(Casting.deafFailure(actor, spell)));
        Odds<PsychicCheck.Outcome> check = casting(
                actor,
                cast,
                caster -> PsychicCheck.make(spell.level(), new PsychicChecks(caster))
                        .outcome());
        Report.Builder report = Report.newBuilder();
        for (Row row : Row.ALL) {
            report.addOdds(OddsReport.chance(
                    row.name, row.label, reached.and(check.that(row.outcomes::contains)), holds.isExact()));
        }
        return report.build();
    }

    private record Row(String name, String label, Set<PsychicCheck.Outcome> outcomes) {
        static final List<Row> ALL = List.of(
                new Row(OddsReport.WORKS, "It manifests", Set.of(PsychicCheck.Outcome.MANIFESTS)),
                new Row(
                        OddsReport.PERILS,
                        "Backlash or a daemonic attack",
                        Set.of(
                                PsychicCheck.Outcome.BACKLASH,
                                PsychicCheck.Outcome.ATTACK_RESISTED,
                                PsychicCheck.Outcome.SOUL_DRAINED)),
                new Row("backlash", "Backlash", Set.of(PsychicCheck.Outcome.BACKLASH)),
                new Row("soul-drained", "A daemon drains the soul", Set.of(PsychicCheck.Outcome.SOUL_DRAINED)));
    }

    private static Chance spared(int percent) {
        return new Chance(Math.max(0, 100 - percent), 100);
    }

    private static <T> Odds<T> casting(Actor actor, Cast cast, Function<Actor, T> rule) {
        return actor.game().flow().oddsSimulator().of(copy -> {
            Actor caster = copy.actor(actor.id());
            caster.edit(sheet -> sheet.setCast(cast));
            return rule.apply(caster);
        });
    }
}
