package dev.warptable.battle.challenge;

import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.assault.Fights;
import dev.warptable.battle.assault.Melee;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.rules.ModifiedStat;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Rolls;
import dev.warptable.proto.battle.ChallengeStepKind;
import dev.warptable.proto.battle.DiceRolled;
import dev.warptable.proto.battle.Duellist;
import dev.warptable.proto.battle.RollKind;
import dev.warptable.proto.battle.Strike;
import dev.warptable.proto.table.Modifier;
import dev.warptable.proto.table.Roll;
import java.util.List;
import java.util.function.IntPredicate;

/** One duellist's Focus roll. The higher total has the Advantage. */
record Focus(DuelSide side) {
    private static final int FRIENDS_PER_POINT = 5;
    private static final int UNOPPOSED_SUPPORT = 2;
    private static final int MOST_DICE = 4;
    // A pack's rules can make every roll a tie.
    private static final int MOST_TIES = 20;

    static void settle(Duel duel) {
        if (duel.isOn() && duel.melee().state().getStrikesCount() > 1) {
            findAdvantage(duel);
        }
        // The last round's blows are kept until now, since they can change the roll.
        duel.inOrder().forEach(side -> side.update(Duellist.Builder::clearBlows));
    }

    private static void findAdvantage(Duel duel) {
        noteSupport(duel);
        // Where two rules claim it, the last holder's prevails, or in the first round the Active player's.
        DuelSide first = duel.inOrder().get(0);
        DuelSide favoured = duel.melee().state().getRound() > 1
                        || first.seat() == duel.battle().activeSeat()
                ? first
                : first.foe();
        for (DuelSide side : List.of(favoured, favoured.foe())) {
            String rule = side.armed().allowedBy(Permission.TAKE_ADVANTAGE);
            if (rule != null) {
                giveAdvantage(side, rule);
                return;
            }
        }
        int lead = 0;
        for (int ties = 0; lead == 0 && ties < MOST_TIES; ties++) {
            lead = new Focus(duel.side(0)).roll() - new Focus(duel.side(1)).roll();
        }
        giveAdvantage(lead == 0 ? favoured : duel.side(lead > 0 ? 0 : 1), "");
    }

    private static void giveAdvantage(DuelSide side, String cause) {
        side.melee()
                .put(side.melee().state().toBuilder().setAdvantage(side.model().id()));
        side.report(ChallengeStepKind.CHALLENGE_STEP_KIND_STRIKES_FIRST, cause);
    }

    /** Keeps each duellist's Outside Support, for rules whose amounts depend on it. */
    static void noteSupport(Duel duel) {
        for (DuelSide side : duel.inOrder()) {
            int support = new Focus(side).support().value();
            side.update(state -> state.setSupport(support));
        }
    }

    private int roll() {
        Battle battle = side.battle();
        RuleContext context = side.armed();
        ModifiedStat dice = dice(context);
        boolean high = context.may(Permission.KEEP_HIGHER_FOCUS_DIE);
        Roll.Builder roll = Rolls.start(side.seat(), 0);
        int face = Rolls.add(battle, roll);
        for (int i = 1; i < dice.value(); i++) {
            int next = Rolls.add(battle, roll);
            face = high ? Math.max(face, next) : Math.min(face, next);
        }
        Strike strike = side.declared().orElseThrow();
        ModifiedStat initiative = ModifiedStat.plain(0)
                .plus("Initiative", strike.getInitiative() - sum(strike.getInitiativeModifiersList(), amount -> true))
                .plus(strike.getInitiativeModifiersList());
        ModifiedStat total = total(context, initiative, face);
        DiceRolled.Builder event = DiceRolled.newBuilder()
                .setKind(RollKind.ROLL_KIND_FOCUS)
                .setUnit(side.unit().id())
                .setCause(side.model().title());
        if (dice.value() > 1) {
            event.setKept(face);
            roll.setLabel(dice.lastSource());
        }
        Rolls.report(battle, event, roll.addAllModifiers(total.modifiers()));
        return total.unbounded();
    }

    static ModifiedStat dice(RuleContext context) {
        return context.explain(Quantity.FOCUS_DICE, 1).within(1, MOST_DICE);
    }

    /** What the roll comes to on this face. The Combat Initiative is given as modifiers to 0. */
    ModifiedStat total(RuleContext armed, ModifiedStat initiative, int face) {
        RuleContext context = armed.withDice(face, 0);
        int lost = context.may(Permission.FOCUS_WITH_WOUNDS) ? side.model().base(Stat.W) - side.wounds() : 0;
        ModifiedStat bonus = context.modifiers(Quantity.FOCUS_ROLL)
                .apply(initiative.plus("wounds lost", -lost))
                .plus(support().modifiers());
        List<Modifier> modifiers = bonus.modifiers()
                .subList(initiative.modifiers().size(), bonus.modifiers().size());
        bonus = without(bonus, context, Permission.FOCUS_WITH_INITIATIVE, initiative.unbounded());
        bonus = without(bonus, context, Permission.FOCUS_WITH_BONUSES, sum(modifiers, amount -> amount > 0));
        bonus = without(bonus, context, Permission.FOCUS_WITH_PENALTIES, sum(modifiers, amount -> amount < 0));
        return context.modifiers(Quantity.FOCUS_TOTAL)
                .apply(ModifiedStat.plain(face).plus(bonus.modifiers()));
    }

    /** Takes a part off again, in the name of any rule that forbids it. */
    private static ModifiedStat without(ModifiedStat bonus, RuleContext context, Permission part, int amount) {
        String rule = context.forbiddenBy(part);
        return rule == null ? bonus : bonus.plus(rule, -amount);
    }

    private static int sum(List<Modifier> modifiers, IntPredicate counted) {
        return modifiers.stream().mapToInt(Modifier::getAmount).filter(counted).sum();
    }

    private ModifiedStat support() {
        int usual = usualSupport();
        return ModifiedStat.plain(0)
                .plus("Outside Support", usual)
                .plus(side.context().explain(Quantity.OUTSIDE_SUPPORT, usual).modifiers());
    }

    /** Against a duellist with no friends, every friend counts, wherever it stands and whatever ails it. */
    private int usualSupport() {
        Battle battle = side.battle();
        Melee melee = side.melee();
        List<ModelCard> friends = supporters(side.seat());
        if (supporters(side.foe().seat()).isEmpty()) {
            return UNOPPOSED_SUPPORT
                    * ((melee.count(friends, Quantity.SUPPORT) + FRIENDS_PER_POINT - 1) / FRIENDS_PER_POINT);
        }
        List<ModelCard> engaged = Fights.engaged(melee, side.seat());
        engaged.removeIf(model -> !friends.contains(model) || battle.hasAnyStatus(battle.unitOf(model)));
        return melee.count(engaged, Quantity.SUPPORT) / FRIENDS_PER_POINT;
    }

    private List<ModelCard> supporters(int seat) {
        List<Integer> fought = side.melee().state().getFoughtList();
        return side.melee().fighters(seat).stream()
                .filter(model -> !fought.contains(model.id()))
                .toList();
    }
}
