package dev.warptable.battle.state;

import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.rules.entry.DuelState;
import dev.warptable.proto.battle.Combat;
import dev.warptable.proto.battle.Duellist;
import java.util.ArrayList;
import java.util.List;

/** What the special rules may know of the challenge in progress. One challenge is fought at a time. */
public record Duels(Battle battle) {
    /** The combat that has it, or an empty one. */
    private Combat combat() {
        List<Integer> ids = battle.loose(entity -> entity.getCombat().getDuelCount() > 0);
        return ids.isEmpty()
                ? Combat.getDefaultInstance()
                : battle.get(ids.get(0)).getCombat();
    }

    /** An empty record for a model that is in no challenge. */
    public Duellist of(ModelCard model) {
        return in(combat(), model);
    }

    private static Duellist in(Combat combat, ModelCard model) {
        for (Duellist duellist : combat.getDuelList()) {
            if (duellist.getModel() == model.id()) {
                return duellist;
            }
        }
        return Duellist.getDefaultInstance();
    }

    /** The id of the unit's duellist, or 0. */
    int duellistOf(int unit) {
        for (Duellist duellist : combat().getDuelList()) {
            if (battle.unitOf(battle.lineup().model(duellist.getModel())).id() == unit) {
                return duellist.getModel();
            }
        }
        return 0;
    }

    public boolean isIn(DuelState state, ModelCard model) {
        Combat combat = combat();
        Duellist duellist = in(combat, model);
        return duellist.getModel() != 0
                && switch (state) {
                    case DUELLING -> true;
                    case CHALLENGER -> combat.getDuellists(0) == model.id();
                    case FIRST_ROUND -> combat.getRound() == 1;
                    case FIRST_TO_CHOOSE -> duellist.getChoosesFirst();
                    case ADVANTAGE -> combat.getAdvantage() == model.id();
                    case OPENED_WITH_A_WOUND -> duellist.getOpenedWithWound();
                    case HIT -> duellist.getBlows().getHits() > 0;
                    case DREW_BLOOD -> duellist.getBlows().getDrewBlood();
                    case CHEATED_DEATH -> duellist.getCheatedDeath();
                    case SLAIN -> !battle.isStanding(model);
                    case WINNER -> duellist.getWon();
                };
    }

    /** The ids of the other models of its combat, whom nothing in the challenge can touch. */
    public List<Integer> bystanders() {
        Combat combat = combat();
        List<Integer> ids = new ArrayList<>();
        for (int unit : combat.getUnitsList()) {
            ids.addAll(Battle.ids(battle.standing(battle.lineup().unit(unit))));
        }
        ids.removeAll(combat.getDuellistsList());
        return ids;
    }
}
