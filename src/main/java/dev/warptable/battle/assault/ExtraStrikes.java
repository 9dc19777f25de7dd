package dev.warptable.battle.assault;

import dev.warptable.battle.card.MeleeMode;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.rules.FilterTest;
import dev.warptable.battle.rules.HooksInPlay;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.Triggers;
import dev.warptable.battle.rules.bound.BoundClause;
import dev.warptable.battle.rules.bound.BoundRule;
import dev.warptable.battle.rules.entry.ExtraStrike;
import dev.warptable.battle.rules.hook.Circumstance;
import dev.warptable.battle.rules.hook.Step;
import dev.warptable.battle.state.Battle;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.engine.decision.Parameters;
import dev.warptable.proto.battle.Combat;
import dev.warptable.proto.battle.Strike;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The single attacks that special rules give: after a group's hit rolls, for a fallen model, or in the aftermath. */
final class ExtraStrikes {
    private ExtraStrikes() {}

    /** The clauses that give the context's model a strike after the step. */
    private static List<BoundClause> after(RuleContext context, Step step) {
        List<BoundClause> clauses = Triggers.find(context, step);
        return clauses.isEmpty()
                ? clauses
                : clauses.stream()
                        .filter(each -> each.clause().strike() != null)
                        .toList();
    }

    private static ExtraStrike strikeOf(BoundClause clause) {
        return Objects.requireNonNull(clause.clause().strike());
    }

    /** Adds what a group has earned with so many hits. */
    static void afterHits(Strikes strikes, Strike strike, RuleContext group, int hits) {
        for (BoundClause clause : after(group, Step.HIT_ROLLS)) {
            if (hits >= strikeOf(clause).minHits()) {
                add(strikes, strike, Objects.requireNonNull(group.self().model()), clause, group);
            }
        }
    }

    /** Adds the clause's attack by the model, at the moment of the given context and against its other unit. */
    private static void add(Strikes strikes, Strike strike, ModelCard model, BoundClause clause, RuleContext moment) {
        Battle battle = moment.battle();
        MeleeMode mode = battle.lineup().extraMode(strikeOf(clause).weapon());
        if (mode == null) {
            return;
        }
        RuleContext context = RuleContext.of(battle, model, mode)
                .inCombat(moment.combat())
                .during(moment.circumstances() & ~Circumstance.CHANNELLING.bit())
                .during(Circumstance.MELEE)
                .against(moment.other().unit());
        // The model's own rules of weapons, such as Hatred, are kept on each of its weapons, and this is none of those.
        for (BoundRule rule : model.meleeWeapons()
                .get(model.meleeWeapons().size() - 1)
                .mode()
                .rules()
                .rules()) {
            context = context.gaining(rule.listed().toString());
        }
        strikes.addOne(
                strike, new EffectiveMeleeWeapon(context, mode), clause.rule().source());
    }

    /** Strikes outside any initiative step, so that the slain are removed at once. */
    static void inAftermath(Melee melee, ModelCard model, BoundClause clause, UnitCard target) {
        Strikes strikes = new Strikes(melee);
        add(
                strikes,
                Strike.newBuilder().setInitiative(1).build(),
                model,
                clause,
                melee.context(model).against(target));
        strikes.roll(unit -> List.of(), true);
    }

    /** Leaves a strike at Initiative 1 for each slain model that has one, if it fell in an earlier step. */
    static void bequeath(Melee melee) {
        if (melee.state().getStep() <= 1 || !HooksInPlay.include(melee.battle(), Step.SLAIN)) {
            return;
        }
        List<ModelCard> slain = melee.seats().stream()
                .flatMap(seat -> melee.units(seat).stream())
                .flatMap(unit -> melee.battle().slain(unit).stream())
                .toList();
        for (ModelCard model : slain) {
            for (BoundClause clause : after(melee.context(model), Step.SLAIN)) {
                melee.put(melee.state().toBuilder()
                        .addStrikes(Strike.newBuilder()
                                .setModel(model.id())
                                .setInitiative(1)
                                .setBequeathedBy(clause.rule().label())));
            }
        }
    }

    static boolean isBequeathed(Strike strike) {
        return !strike.getBequeathedBy().isEmpty();
    }

    /** A friend in the combat with the same rule makes the strike of a fallen model. With none left, it is lost. */
    private static @Nullable ModelCard heir(Melee melee, Strike strike) {
        FilterTest filters = new FilterTest(melee.battle());
        return melee.models(seatOf(melee, strike)).stream()
                .filter(model -> filters.hasLabel(model, strike.getBequeathedBy()))
                .findFirst()
                .orElse(null);
    }

    private static int seatOf(Melee melee, Strike strike) {
        return melee.battle().lineup().model(strike.getModel()).seat();
    }

    private static List<Integer> targets(Melee melee, int seat) {
        return melee.exposedUnits(Battle.enemyOf(seat)).stream()
                .map(UnitCard::id)
                .toList();
    }

    /** The strikes of this step for the fallen of one side that have a choice of target, and have not made it. */
    private static List<Strike> unaimed(Melee melee) {
        List<Strike> strikes = InitiativeSteps.next(melee).stream()
                .filter(strike -> isBequeathed(strike)
                        && strike.getTarget() == 0
                        && heir(melee, strike) != null
                        && targets(melee, seatOf(melee, strike)).size() > 1)
                .toList();
        return strikes.stream()
                .filter(strike -> seatOf(melee, strike) == seatOf(melee, strikes.get(0)))
                .toList();
    }

    static void askTargets(Battle battle, int id, Offers offers) {
        Melee melee = new Melee(battle, id);
        List<Strike> strikes = HooksInPlay.include(battle, Step.SLAIN) ? unaimed(melee) : List.of();
        if (!strikes.isEmpty()) {
            int seat = seatOf(melee, strikes.get(0));
            offers.ask(seat, "Whom do the attacks for the fallen strike?");
            offers.add("strike", 0, "Strike")
                    .addAllParameters(strikes.stream()
                            .map(Strike::getModel)
                            .distinct()
                            .map(model -> Parameters.entity(
                                    Integer.toString(model),
                                    "For " + battle.lineup().model(model).shortTitle(),
                                    targets(melee, seat)))
                            .toList());
        }
    }

    static void aim(Battle battle, int id, Choice choice) {
        Melee melee = new Melee(battle, id);
        List<Strike> asked = unaimed(melee);
        Combat.Builder combat = melee.state().toBuilder();
        for (Strike.Builder strike : combat.getStrikesBuilderList()) {
            if (asked.contains(strike.build())) {
                strike.setTarget(choice.entity(Integer.toString(strike.getModel())));
            }
        }
        melee.put(combat);
        battle.flow().repeat();
    }

    static void addBequeathed(Strikes strikes, Melee melee, Strike strike) {
        ModelCard heir = heir(melee, strike);
        List<Integer> targets = targets(melee, seatOf(melee, strike));
        if (heir == null || targets.isEmpty()) {
            return;
        }
        RuleContext context = melee.context(heir)
                .against(melee.battle().lineup().unit(strike.getTarget() == 0 ? targets.get(0) : strike.getTarget()));
        after(context, Step.SLAIN).stream()
                .filter(clause -> clause.rule().label().equals(strike.getBequeathedBy()))
                .findFirst()
                .ifPresent(clause -> add(strikes, strike, heir, clause, context));
    }
}
