package dev.warptable.d100.harm;

import dev.warptable.d100.check.HitLocation;
import dev.warptable.d100.pack.CharacterFile;
import dev.warptable.d100.pack.ConditionFlag;
import dev.warptable.d100.pack.Instruction;
import dev.warptable.d100.sheet.Actor;
import dev.warptable.d100.sheet.Conditions;
import dev.warptable.d100.sheet.Foes;
import dev.warptable.d100.sheet.Game;
import dev.warptable.d100.sheet.Sheets;
import dev.warptable.d100.sheet.Sustaining;
import dev.warptable.encounter.map.Points;
import dev.warptable.encounter.map.Scale;
import dev.warptable.encounter.state.Durations;
import dev.warptable.encounter.state.Encounter;
import dev.warptable.proto.d100.Cast;
import dev.warptable.proto.d100.D100Entity;
import dev.warptable.proto.d100.Strike;
import dev.warptable.proto.d100.Weapon;
import dev.warptable.proto.encounter.Expiry;
import dev.warptable.proto.encounter.Zone;
import dev.warptable.proto.table.Point;
import java.util.List;

/** The steps that change the scene around the subject. It hands the rest on. */
record SceneSteps(ScriptContext running) {
    private static final String WARP = "warp";

    void perform(Instruction step) {
        Actor subject = running.subject();
        if (step instanceof Instruction.Spread spread) {
            int radius = running.length(spread.radius());
            Zone.Builder zone = Zone.newBuilder()
                    .setName(spread.name().title())
                    .setCentre(subject.at())
                    .setRadius(radius);
            running.game()
                    .encounter()
                    .terrain()
                    .add(zone.setRounds(Math.max(1, running.roll(spread.rounds(), "rounds")))
                            .build());
            running.run(spread.then(), running.branch().setAmount(radius / Scale.UNIT));
        } else if (step instanceof Instruction.Blast blast) {
            blast(blast);
        } else if (step instanceof Instruction.Summon summon) {
            summon(summon);
        } else if (step instanceof Instruction.Swap swap && running.affects(subject)) {
            swap(swap);
        } else if (step instanceof Instruction.Mirror mirror) {
            mirror(mirror);
        } else {
            new CharacterSteps(running).perform(step);
        }
    }

    private void blast(Instruction.Blast blast) {
        Actor centre = running.subject();
        Weapon.Builder hit = Weapon.newBuilder()
                .setName(running.script().getCause())
                .setDamage(running.dice(blast.amount()).toString())
                .setType(blast.type().words())
                .setPenetration(Math.max(0, blast.penetration()));
        Strike.Builder strike =
                Strike.newBuilder().setAttacker(centre.id()).setWeapon(hit).setLocation(HitLocation.BODY.index());
        Game game = running.game();
        Strikes.begin(
                game,
                Strikes.blast(
                        game,
                        strike,
                        centre.at(),
                        running.length(blast.radius()),
                        running.script().getSpared()));
    }

    private void summon(Instruction.Summon summon) {
        Game game = running.game();
        Actor quarry = running.subject();
        if (!game.encounter().figures().hasRoom() || (summon.rounds() != null && quarry.isGone())) {
            return;
        }
        Point middle =
                Points.at(game.ground().size().getX() / 2, game.ground().size().getY() / 2);
        int distance = running.length(summon.metres());
        Point at = game.ground()
                .straight(quarry.at(), Points.along(quarry.at(), middle, distance), distance)
                .end();
        CharacterFile file = game.library().bestiary().get(summon.creature());
        int rounds = running.roll(summon.rounds(), "rounds");
        Actor daemon = game.actor(game.encounter().figures().add(file.name(), WARP, Encounter.GAME_MASTER, at));
        Sheets.embody(daemon, file);
        if (summon.rounds() != null) {
            daemon.conditions()
                    .add(Conditions.named(Conditions.SUMMONED)
                            .setAbout(quarry.id())
                            .setExpiry(Durations.untilTurnEnds(daemon.id(), Math.max(1, rounds))));
        }
        Vitals.review(daemon);
        if (summon.actsNext()) {
            game.encounter().reorder(daemon.id(), game.encounter().scene().getActing(), true);
            if (game.encounter().isActing(quarry.id())) {
                quarry.conditions()
                        .add(Conditions.named(Conditions.TURN_OVER).setExpiry(Durations.untilTurnEnds(quarry.id(), 0)));
            }
        }
    }

    private void swap(Instruction.Swap swap) {
        Actor psyker = running.subject();
        List<Actor> hosts = new Foes(psyker)
                .others().stream()
                        .filter(other -> psyker.distanceTo(other) <= (long) swap.metres() * Scale.UNIT)
                        .filter(other ->
                                running.is(other, Instruction.Being.SOULED) && !other.has(ConditionFlag.SWAPPED))
                        .toList();
        if (hosts.isEmpty()) {
            running.run(swap.alone(), running.branch());
            return;
        }
        Actor host = running.pick(hosts);
        Expiry expiry = Durations.untilTurnEnds(psyker.id(), Math.max(1, running.roll(swap.rounds(), "rounds")));
        psyker.does("swaps minds with " + host.name());
        psyker.mind().conditions().end(ConditionFlag.SWAPPED);
        psyker.conditions().end(ConditionFlag.SWAPPED);
        for (Actor body : List.of(psyker, host)) {
            new Sustaining(body).drop(held -> true);
            body.conditions()
                    .add(Conditions.named(Conditions.SWAPPED)
                            .setAbout(psyker.id() + host.id() - body.id())
                            .setExpiry(expiry));
            running.run(swap.then(), running.branch().setSubject(body.id()));
        }
    }

    private void mirror(Instruction.Mirror mirror) {
        Game game = running.game();
        int id = running.script().getCast();
        if (id == 0 || game.action(id).getCast().getDegrees() == 0) {
            return;
        }
        Cast cast = game.action(id).getCast();
        game.put(id, D100Entity.newBuilder().setCast(cast.toBuilder().setMirrored(true)));
        if (game.library().powers().get(cast.getPower()).isHelpful()) {
            running.run(mirror.helpful(), running.branch());
        }
    }
}
