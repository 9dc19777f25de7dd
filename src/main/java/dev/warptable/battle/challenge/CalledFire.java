package dev.warptable.battle.challenge;

import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.reaction.ReactionWindows;
import dev.warptable.battle.rules.HooksInPlay;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.shooting.ShootingAttack;
import dev.warptable.battle.state.Battle;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.proto.battle.AttackKind;

/** The shooting attack that a rule lets one friendly unit make into a challenge, as its duellist's turn to strike comes. */
record CalledFire(DuelSide side) {
    private static final String VERB = "call-fire";

    void ask(Offers offers) {
        Battle battle = side.battle();
        if (!HooksInPlay.include(battle, Permission.FIRE_INTO_DUEL)) {
            return;
        }
        UnitCard target = side.foe().unit();
        offers.ask(side.seat(), "Which unit shoots at " + side.foe().model().title() + "?");
        for (UnitCard unit : battle.lineup().units(side.seat())) {
            if (battle.onTable(unit)
                    && RuleContext.of(battle, unit)
                            .against(target)
                            .atRange(gapToEnemies(unit))
                            .may(Permission.FIRE_INTO_DUEL)
                    && ShootingAttack.canAttack(battle, unit, target, AttackKind.ATTACK_KIND_INTO_DUEL)) {
                offers.add(VERB, unit.id(), unit.title());
            }
        }
        if (!offers.isEmpty()) {
            offers.add(ReactionWindows.PASS, 0, "None");
        }
    }

    private double gapToEnemies(UnitCard unit) {
        return side.melee().models(side.foe().seat()).stream()
                .mapToDouble(enemy -> side.battle().gap(enemy, unit))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    void call(Choice choice) {
        if (choice.verb().equals(VERB)) {
            Battle battle = side.battle();
            Exchange.watch(side);
            ShootingAttack.beginIfAble(
                    battle,
                    battle.lineup().unit(choice.subject()),
                    side.foe().unit(),
                    AttackKind.ATTACK_KIND_INTO_DUEL);
        }
    }
}
