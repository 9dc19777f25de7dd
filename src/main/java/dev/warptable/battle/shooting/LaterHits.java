package dev.warptable.battle.shooting;

import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.geometry.Facing;
import dev.warptable.battle.harm.DamageOrigins;
import dev.warptable.battle.harm.Delivery;
import dev.warptable.battle.harm.Hit;
import dev.warptable.battle.harm.Wounding;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.state.Battle;
import dev.warptable.proto.battle.Attack;
import dev.warptable.proto.battle.Bystander;
import dev.warptable.proto.battle.SetAsideHits;
import dev.warptable.proto.battle.SetAsideHitsOrBuilder;
import java.util.ArrayList;
import java.util.List;

/**
 * The hits of an attack that wait until its target's casualties are removed: first those that a marker dealt to other
 * units, and then the attacker's misfires.
 */
final class LaterHits {
    private LaterHits() {}

    /** The context is of the attacker and its weapon. */
    static SetAsideHits.Builder of(RuleContext context, UnitCard unit, Facing facing, List<Hit> hits) {
        SetAsideHits.Builder aside = SetAsideHits.newBuilder()
                .setUnit(unit.id())
                .setOrigin(DamageOrigins.of(context))
                .setFacing(facing.name());
        for (Hit hit : hits) {
            if (hit.critical()) {
                aside.addCriticalFaces(hit.face());
            } else {
                aside.addFaces(hit.face());
            }
        }
        return aside;
    }

    static void add(Battle battle, int id, SetAsideHits.Builder aside) {
        Attack.Builder attack = battle.get(id).getAttack().toBuilder();
        int place = attack.getSetAsideCount();
        while (!isMisfire(aside) && place > 0 && isMisfire(attack.getSetAside(place - 1))) {
            place--;
        }
        battle.put(id, attack.addSetAside(place, aside));
    }

    private static boolean isMisfire(SetAsideHitsOrBuilder aside) {
        return aside.getFirersCount() > 0;
    }

    /** False if none is left. Other units' losses are weighed before misfires, which call for no check. */
    static boolean resolveNext(Battle battle, int id) {
        Attack attack = battle.get(id).getAttack();
        if (attack.getBystandersCount() > 0 && (attack.getSetAsideCount() == 0 || isMisfire(attack.getSetAside(0)))) {
            for (Bystander bystander : attack.getBystandersList()) {
                UnitCard unit = battle.lineup().unit(bystander.getUnit());
                ShootingAttack.shake(
                        battle,
                        attack,
                        unit,
                        bystander.getSize() - battle.standing(unit).size(),
                        bystander.getSize());
            }
            battle.put(id, attack.toBuilder().clearBystanders());
            return true;
        } else if (attack.getSetAsideCount() > 0) {
            SetAsideHits aside = attack.getSetAside(0);
            UnitCard unit = battle.lineup().unit(aside.getUnit());
            Attack.Builder rest = attack.toBuilder().removeSetAside(0);
            if (!isMisfire(aside)
                    && attack.getBystandersList().stream().noneMatch(noted -> noted.getUnit() == unit.id())) {
                rest.addBystandersBuilder()
                        .setUnit(unit.id())
                        .setSize(battle.standing(unit).size());
            }
            battle.put(id, rest);
            strike(battle, unit, aside);
            return true;
        }
        return false;
    }

    private static void strike(Battle battle, UnitCard unit, SetAsideHits aside) {
        List<Hit> hits = new ArrayList<>();
        aside.getFacesList().forEach(face -> hits.add(new Hit(face, false)));
        aside.getCriticalFacesList().forEach(face -> hits.add(new Hit(face, true)));
        List<Integer> spared = isMisfire(aside) ? Battle.ids(battle.standing(unit)) : new ArrayList<>();
        spared.removeAll(aside.getFirersList());
        EffectiveRangedWeapon weapon = new EffectiveRangedWeapon(
                DamageOrigins.read(battle, aside.getOrigin()),
                battle.lineup().mode(aside.getOrigin().getRanged()));
        Wounding.strike(
                unit, weapon.hitProfile(), hits, new Delivery(Facing.valueOf(aside.getFacing()), spared, 0, false));
    }
}
