package dev.warptable.d100.turn;

import dev.warptable.d100.check.HitLocation;
import dev.warptable.d100.check.TestScore;
import dev.warptable.d100.harm.PercentileTests;
import dev.warptable.d100.harm.Strikes;
import dev.warptable.d100.pack.Ability;
import dev.warptable.d100.pack.ConditionFlag;
import dev.warptable.d100.pack.Instruction;
import dev.warptable.d100.pack.ModifierTarget;
import dev.warptable.d100.sheet.Actor;
import dev.warptable.d100.sheet.Conditions;
import dev.warptable.d100.sheet.Foes;
import dev.warptable.d100.sheet.Game;
import dev.warptable.encounter.map.Scale;
import dev.warptable.encounter.setup.NamedEnum;
import dev.warptable.engine.flow.Procedure;
import dev.warptable.proto.d100.Attacked;
import dev.warptable.proto.d100.D100Entity;
import dev.warptable.proto.d100.Hit;
import dev.warptable.proto.d100.Strike;
import dev.warptable.proto.d100.Weapon;
import dev.warptable.proto.table.Modifier;
import java.util.ArrayList;
import java.util.List;

/** An attack with a weapon, from its test to the hits that it scores. */
final class Attacks {
    static final Procedure<Game> ATTACK = new Procedure<Game>("attack").stage("HITS", Attacks::countHits);

    private static final int POINT_BLANK = 2 * Scale.UNIT;

    private Attacks() {}

    /** The location is that of a called shot, or of a blow that needs no roll. */
    static void begin(Actor attacker, Actor target, Weapon weapon, AttackMode mode, HitLocation location) {
        Game game = attacker.game();
        game.announce(attacker.event()
                .setAttacked(Attacked.newBuilder()
                        .setTarget(target.who())
                        .setWeapon(weapon.getName())
                        .setMode(mode.title())));
        Strike.Builder strike = Strike.newBuilder()
                .setAttacker(attacker.id())
                .setWeapon(weapon)
                .setMode(mode.words())
                .setLocation(location.index());
        boolean melee = weapon.getRange() == 0;
        if (melee && target.has(ConditionFlag.HELPLESS)) {
            int degrees = Math.max(1, attacker.abilities().bonus(Ability.WEAPON_SKILL));
            int hits = mode.volley.hits(degrees, mode.mostHits(weapon));
            Strikes.begin(game, strike.setDegrees(degrees).addVictims(Strikes.victim(target.id(), hits)));
            return;
        }
        List<Modifier> modifiers = new ArrayList<>(List.of(Conditions.modifier(mode.words(), mode.modifier)));
        modifiers.addAll(melee ? inMelee(attacker, target) : atRange(attacker, target, weapon));
        if (attacker.isIn(Instruction.Area.DARKNESS) || target.isIn(Instruction.Area.DARKNESS)) {
            modifiers.add(Conditions.modifier("darkness", melee ? -20 : -30));
        }
        for (Modifier modifier :
                target.conditions().use(List.of(melee ? ModifierTarget.MELEE_AGAINST : ModifierTarget.SHOTS_AGAINST))) {
            modifiers.add(Conditions.modifier("target: " + modifier.getSource(), modifier.getAmount()));
        }
        int trial = PercentileTests.begin(
                attacker,
                melee ? Ability.WEAPON_SKILL : Ability.BALLISTIC_SKILL,
                "",
                modifiers,
                ModifierTarget.ATTACKS);
        strike.setTrial(trial).addVictims(Strikes.victim(target.id(), 0));
        game.flow().call(ATTACK, game.open(D100Entity.newBuilder().setStrike(strike)));
    }

    private static List<Modifier> inMelee(Actor attacker, Actor target) {
        int odds = new Foes(target).engaged().size()
                / Math.max(1, new Foes(attacker).engaged().size());
        return List.of(Conditions.modifier("outnumbering", 10 * Math.max(0, Math.min(3, odds) - 1)));
    }

    private static List<Modifier> atRange(Actor attacker, Actor target, Weapon weapon) {
        List<Actor> locked = new Foes(target).engaged();
        if (locked.stream().anyMatch(other -> other.id() == attacker.id()) && target.isStanding()) {
            return List.of();
        }
        boolean intoMelee = target.isStanding() && !locked.isEmpty();
        return List.of(
                byRange(attacker.distanceTo(target), weapon.getRange() * Scale.UNIT),
                Conditions.modifier("into melee", intoMelee ? -20 : 0));
    }

    private static Modifier byRange(int distance, int range) {
        if (distance <= POINT_BLANK) {
            return Conditions.modifier("point blank", 30);
        }
        if (distance > 3 * range) {
            return Conditions.modifier("extreme range", -30);
        }
        return distance > 2 * range
                ? Conditions.modifier("long range", -10)
                : Conditions.modifier("short range", 2 * distance < range ? 10 : 0);
    }

    private static void countHits(Game game, int id) {
        Strike strike = game.action(id).getStrike();
        Actor attacker = game.actor(strike.getAttacker());
        Actor target = game.actor(strike.getVictims(0).getFigure());
        Weapon weapon = strike.getWeapon();
        AttackMode mode = NamedEnum.of(AttackMode.class, strike.getMode());
        TestScore score = PercentileTests.finish(game, strike.getTrial());
        boolean jams = weapon.getRange() > 0
                && (score.roll() >= mode.jamsFrom() || (!score.passed() && attacker.has(ConditionFlag.JAMS_ON_A_MISS)));
        if (jams || !score.passed()) {
            game.close(id);
            game.announce(attacker.event().setHit(Hit.newBuilder().setTarget(target.who())));
            if (jams) {
                MiscActions.alter(attacker, weapon.getName(), each -> each.setJammed(true));
                attacker.does("finds the " + weapon.getName() + " jammed");
            }
            return;
        }
        Strikes.put(
                game,
                id,
                strike.toBuilder()
                        .setDegrees(score.degrees())
                        .setLocation(
                                mode == AttackMode.CALLED_SHOT
                                        ? strike.getLocation()
                                        : HitLocation.ofAttack(score.roll()).index())
                        .setVictims(
                                0,
                                Strikes.victim(target.id(), mode.volley.hits(score.degrees(), mode.mostHits(weapon)))));
        game.flow().call(Strikes.STRIKE, id);
    }
}
