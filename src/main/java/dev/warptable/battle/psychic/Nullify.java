package dev.warptable.battle.psychic;

import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.PowerCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.field.LineOfSight;
import dev.warptable.battle.morale.Check;
import dev.warptable.battle.pack.Settings;
import dev.warptable.battle.reaction.Reactions;
import dev.warptable.battle.rules.CurrentStats;
import dev.warptable.battle.rules.HooksInPlay;
import dev.warptable.battle.rules.ModifiedStat;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.WindowAction;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.Cast;
import dev.warptable.proto.battle.CheckKind;
import dev.warptable.proto.battle.NullifyResolved;
import dev.warptable.proto.battle.Trigger;
import java.util.ArrayList;
import java.util.List;

/** The reaction by which any Psyker may undo a Curse that was not resisted. */
public record Nullify(PowerCard card) implements WindowAction {

    /** The difference in Willpower helps the stronger Psyker, unless the match reads the rule literally. */
    public static int bonus(int nullifierWillpower, int focusWillpower, boolean literal) {
        return (literal ? -1 : 1) * (nullifierWillpower - focusWillpower);
    }

    @Override
    public void offer(Battle battle, Trigger trigger, int castId, Offers offers) {
        Cast cast = PowerResolution.cast(battle, castId);
        UnitCard cursed = battle.lineup().unit(cast.getTargets(cast.getChecked() - 1));
        ModelCard focus = battle.lineup().model(cast.getFocus());
        LineOfSight sight = new LineOfSight(battle);
        List<ModelCard> able = new ArrayList<>(battle.lineup().psykers(cursed.seat()));
        for (ModelCard model : HooksInPlay.candidates(battle, cursed.seat(), Permission.NULLIFY)) {
            if (!model.psyker()
                    && battle.isPresent(model)
                    && RuleContext.of(battle, model).against(cursed).may(Permission.NULLIFY)) {
                able.add(model);
            }
        }
        for (ModelCard model : able) {
            String barred = model.psyker() ? PowerDeclaration.whyNotFocus(battle, model) : null;
            barred = barred != null ? barred : Reactions.whyNot(battle, battle.unitOf(model), card, castId);
            if (barred == null && !sight.sees(model, cursed) && !sight.sees(model, focus)) {
                barred = "To Nullify, a Psyker must see the cursed unit or the Curse's Focus.";
            }
            if (offers.allows(card.verb(), model.id(), barred)) {
                offers.addNamed(card.verb(), model.id(), card.label(), model.shortTitle(), null);
            }
        }
    }

    @Override
    public boolean owns(String verb) {
        return verb.equals(card.verb());
    }

    @Override
    public void take(Battle battle, int castId, Choice choice) {
        battle.flow().stop();
        Cast.Builder cast = PowerResolution.cast(battle, castId).toBuilder();
        ModelCard model = battle.lineup().model(choice.subject());
        ModelCard focus = battle.lineup().model(cast.getFocus());
        Settings settings = battle.lineup().content().settings();
        Reactions.declare(battle, battle.unitOf(model), card.power(), castId);

        ModifiedStat willpower = CurrentStats.of(battle, model, Stat.WP);
        int bonus =
                bonus(willpower.value(), CurrentStats.of(battle, focus, Stat.WP).value(), settings.literalNullify());
        Check check = Check.roll(willpower.value(), bonus, battle.draft());
        battle.emit(
                BattleEvent.newBuilder()
                        .setNullify(NullifyResolved.newBuilder()
                                .setModel(model.id())
                                .setPower(cast.getPower())
                                .setPassed(check.passed())),
                check.rolls(model.seat(), willpower.plus("difference in Willpower", bonus)));
        if (check.passed()) {
            cast.clearAffected().setChecked(cast.getTargetsCount());
            battle.put(battle.side(focus.seat()).toBuilder().addNullifiedPowers(cast.getPower()));
        }
        if (settings.nullifyPerils() && check.doubled() != 0) {
            cast.addPerils(Perils.on(
                    battle.unitOf(model), check.doubled(), cast.getPower(), model, CheckKind.CHECK_KIND_NULLIFY));
        }
        battle.put(castId, cast);
    }
}
