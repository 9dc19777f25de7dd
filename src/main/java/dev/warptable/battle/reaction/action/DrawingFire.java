package dev.warptable.battle.reaction.action;

import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.field.LineOfSight;
import dev.warptable.battle.rules.entry.Effect;
import dev.warptable.battle.shooting.EffectiveRangedWeapon;
import dev.warptable.battle.shooting.ShootingAttack;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Performance;
import dev.warptable.engine.decision.Choice;
import dev.warptable.proto.battle.Attack;
import dev.warptable.proto.battle.AttackDeclared;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.FireGroup;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns an attack's declared weapons on the unit. Models that cannot see it do not fire. */
record DrawingFire(Actor actor) implements Performance {
    @Override
    public @Nullable String whyNot() {
        Battle battle = actor.battle();
        Attack attack = actor.attack();
        String barred = actor.whyNoEnemy();
        if (barred != null) {
            return barred;
        }
        for (FireGroup group : attack.getGroupsList()) {
            for (int id : group.getModelsList()) {
                ModelCard model = battle.lineup().model(id);
                if (battle.isPresent(model)
                        && battle.gap(model, actor.unit())
                                > EffectiveRangedWeapon.of(battle, attack, group, model)
                                        .reach()) {
                    return "The unit must be in range of every weapon that was declared.";
                }
            }
        }
        return attack.getTarget() == actor.unit().id()
                        || !ShootingAttack.canAttack(battle, actor.enemy(), actor.unit(), attack.getKind())
                        || groups().isEmpty()
                ? "The enemy cannot turn its weapons on the unit."
                : null;
    }

    private List<FireGroup> groups() {
        Battle battle = actor.battle();
        LineOfSight sight = new LineOfSight(battle);
        List<FireGroup> groups = new ArrayList<>();
        for (FireGroup group : actor.attack().getGroupsList()) {
            List<ModelCard> firers = group.getModelsList().stream()
                    .map(battle.lineup()::model)
                    .filter(model -> battle.isPresent(model) && sight.sees(model, actor.unit()))
                    .toList();
            if (!firers.isEmpty()) {
                groups.add(group.toBuilder()
                        .clearModels()
                        .addAllModels(Battle.ids(firers))
                        .clearIndirect()
                        .setRange(Math.max(1, (int) Math.ceil(battle.gap(firers.get(0), actor.unit()))))
                        .build());
            }
        }
        return groups;
    }

    @Override
    public List<Effect> perform(@Nullable Choice choice) {
        Battle battle = actor.battle();
        Attack attack = actor.attack();
        battle.put(
                actor.attackId(),
                attack.toBuilder()
                        .clearGroups()
                        .addAllGroups(groups())
                        .clearAim()
                        .clearReturnFire()
                        .setTarget(actor.unit().id())
                        .setTargetSize(battle.present(actor.unit()).size()));
        battle.emit(BattleEvent.newBuilder()
                .setAttack(AttackDeclared.newBuilder()
                        .setAttacker(attack.getAttacker())
                        .setTarget(actor.unit().id())
                        .setKind(attack.getKind())));
        return List.of();
    }
}
