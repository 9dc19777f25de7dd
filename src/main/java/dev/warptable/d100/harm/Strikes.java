package dev.warptable.d100.harm;

import dev.warptable.content.DiceExpression;
import dev.warptable.d100.check.HitLocation;
import dev.warptable.d100.pack.Ability;
import dev.warptable.d100.pack.ConditionFlag;
import dev.warptable.d100.pack.DamageType;
import dev.warptable.d100.pack.Quality;
import dev.warptable.d100.sheet.Actor;
import dev.warptable.d100.sheet.Game;
import dev.warptable.encounter.map.Scale;
import dev.warptable.encounter.setup.NamedEnum;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.engine.decision.Parameters;
import dev.warptable.engine.flow.Procedure;
import dev.warptable.proto.d100.Acted;
import dev.warptable.proto.d100.D100Entity;
import dev.warptable.proto.d100.Hit;
import dev.warptable.proto.d100.Script;
import dev.warptable.proto.d100.Strike;
import dev.warptable.proto.d100.Victim;
import dev.warptable.proto.d100.Weapon;
import dev.warptable.proto.table.Point;
import dev.warptable.proto.table.Tally;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Hits that have been scored, by a weapon or a power: for each victim Evasion, damage, then what rides on a hit. */
public final class Strikes {
    public static final Procedure<Game> STRIKE = new Procedure<Game>("strike")
            .decision("SPREAD", Strikes::offerSpread, Strikes::spread)
            .stage("EVASION", Strikes::allowEvasion)
            .stage("DAMAGE", Strikes::damage);

    private Strikes() {}

    public static void begin(Game game, Strike.Builder strike) {
        game.flow().call(STRIKE, game.open(D100Entity.newBuilder().setStrike(strike)));
    }

    public static void put(Game game, int id, Strike.Builder strike) {
        game.put(id, D100Entity.newBuilder().setStrike(strike));
    }

    public static Victim victim(int figure, int hits) {
        return Victim.newBuilder().setFigure(figure).setHits(hits).build();
    }

    /** Makes the strike a blast: one hit on everyone that it can reach from its centre, but for one who is spared. */
    public static Strike.Builder blast(Game game, Strike.Builder strike, Point centre, int radius, int spared) {
        for (Actor actor : game.present()) {
            if (actor.id() != spared
                    && game.geometry().distance(centre, actor.at()) <= radius
                    && game.geometry().isClear(centre, actor.at())) {
                strike.addVictims(victim(actor.id(), 1));
            }
        }
        return strike.setCentre(centre).setRadius(radius);
    }

    public static boolean isMelee(Strike strike) {
        return !strike.getMode().isEmpty() && strike.getWeapon().getRange() == 0;
    }

    private static void offerSpread(Game game, int id, Offers offers) {
        Strike strike = game.action(id).getStrike();
        if (strike.getBystandersCount() == 0 || strike.getVictims(0).getHits() < 2) {
            return;
        }
        int spare = strike.getVictims(0).getHits() - 1;
        String first = game.actor(strike.getVictims(0).getFigure()).name();
        game.actor(strike.getAttacker()).ask(offers, "Send any hits after the first to someone near " + first + "?");
        offers.add("keep", 0, "Leave " + (spare + 1) + " hits on " + first);
        offers.add("spread", 0, "Send hits elsewhere")
                .addParameters(Parameters.entity("target", "Target", strike.getBystandersList()))
                .addParameters(Parameters.number("hits", "Hits", 1, spare, 1));
    }

    private static void spread(Game game, int id, Choice choice) {
        if (choice.verb().equals("spread")) {
            Strike strike = game.action(id).getStrike();
            int target = choice.entity("target");
            Victim first = strike.getVictims(0);
            put(
                    game,
                    id,
                    strike.toBuilder()
                            .setVictims(0, victim(first.getFigure(), first.getHits() - choice.number("hits")))
                            .addVictims(victim(target, choice.number("hits")))
                            .clearBystanders()
                            .addAllBystanders(strike.getBystandersList().stream()
                                    .filter(other -> other != target)
                                    .toList()));
            game.flow().repeat();
        }
    }

    private static void allowEvasion(Game game, int id) {
        Strike strike = game.action(id).getStrike();
        if (strike.getVictimsCount() == 0) {
            game.close(id);
            game.flow().stop();
            return;
        }
        Actor victim = game.actor(strike.getVictims(0).getFigure());
        if (victim.isPresent()) {
            Hit.Builder hit = Hit.newBuilder()
                    .setTarget(victim.who())
                    .setHits(strike.getVictims(0).getHits());
            game.announce(game.actor(strike.getAttacker()).event().setHit(hit));
            if (!strike.getUnavoidable() && victim.id() != strike.getAttacker()) {
                game.flow().call(game.evasion(), id);
            }
        }
    }

    private static void damage(Game game, int id) {
        Strike.Builder strike = game.action(id).getStrike().toBuilder();
        Actor victim = game.actor(strike.getVictims(0).getFigure());
        int hits = strike.getVictims(0).getHits();
        if (hits > 0 && victim.isPresent()) {
            List<DamageRoll> rolls = rollAll(game, strike, victim, hits);
            inflict(game, strike.build(), victim, rolls);
            ride(
                    game,
                    strike.build(),
                    victim,
                    rolls.stream().mapToInt(DamageRoll::total).max().orElse(0));
        }
        put(game, id, strike.removeVictims(0));
        game.flow().goTo("EVASION");
    }

    private static List<DamageRoll> rollAll(Game game, Strike.Builder strike, Actor victim, int hits) {
        Actor attacker = game.actor(strike.getAttacker());
        DiceExpression dice = DiceExpression.parse(strike.getWeapon().getDamage());
        if (isMelee(strike.build())) {
            int count = Math.min(DiceExpression.MAX_COUNT, dice.count() * (victim.has(ConditionFlag.HELPLESS) ? 2 : 1));
            int bonus = dice.bonus() + attacker.abilities().bonus(Ability.STRENGTH);
            dice = new DiceExpression(count, dice.sides(), Math.min(DiceExpression.MAX_BONUS, bonus));
        }
        List<DamageRoll> rolls = new ArrayList<>();
        for (int i = 0; i < hits; i++) {
            rolls.add(DamageRoll.roll(attacker, dice, has(strike.getWeapon(), Quality.TEARING)));
        }
        DamageRoll worst = Collections.min(rolls, Comparator.comparingInt(DamageRoll::lowest));
        if (!strike.getSwapped() && worst.lowest() < strike.getDegrees()) {
            rolls.set(rolls.indexOf(worst), worst.withLowestAs(strike.getDegrees()));
            strike.setSwapped(true);
            String text = "counts the " + worst.lowest() + " as " + strike.getDegrees() + ", the degrees of success";
            game.tell(
                    attacker.audience(),
                    attacker.event().setActed(Acted.newBuilder().setText(text)));
        }
        return rolls;
    }

    private static void inflict(Game game, Strike strike, Actor victim, List<DamageRoll> rolls) {
        Actor attacker = game.actor(strike.getAttacker());
        Weapon weapon = strike.getWeapon();
        boolean melts = has(weapon, Quality.MELTA) && 2 * attacker.distanceTo(victim) < weapon.getRange() * Scale.UNIT;
        for (int i = 0; i < rolls.size(); i++) {
            new Injury(
                            attacker,
                            weapon.getName(),
                            rolls.get(i).total(),
                            NamedEnum.of(DamageType.class, weapon.getType()),
                            HitLocation.ALL.get(strike.getLocation()).ofHit(i),
                            weapon.getPenetration() * (melts ? 2 : 1),
                            false,
                            false,
                            rolls.get(i).naturalTen() && strike.getDegrees() > 0)
                    .inflictOn(victim);
        }
    }

    private static void ride(Game game, Strike strike, Actor victim, int dealt) {
        Weapon weapon = strike.getWeapon();
        Script riding = Scripts.on(victim, game.actor(strike.getAttacker()), weapon.getName())
                .setRating(strike.getRating())
                .setSuccesses(strike.getDegrees())
                .setLink(strike.getLink())
                .setDealt(dealt)
                .build();
        for (Tally quality : weapon.getQualitiesList()) {
            Scripts.routine(quality.getName(), riding.toBuilder().setAmount(quality.getValue()), game);
        }
        if (strike.getRating() > 0) {
            Scripts.run(game.contentIndex().powers().get(weapon.getName()).then(), riding.toBuilder(), game);
        }
    }

    private static boolean has(Weapon weapon, Quality quality) {
        return weapon.getQualitiesList().stream()
                .anyMatch(each -> each.getName().equals(quality.words()));
    }
}
