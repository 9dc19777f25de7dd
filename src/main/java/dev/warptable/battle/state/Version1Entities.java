package dev.warptable.battle.state;

import com.google.protobuf.ByteString;
import com.google.protobuf.CodedInputStream;
import com.google.protobuf.Message;
import com.google.protobuf.MessageOrBuilder;
import com.google.protobuf.UnknownFieldSet;
import dev.warptable.battle.rules.hook.Circumstance;
import dev.warptable.proto.battle.Attack;
import dev.warptable.proto.battle.BattleEntity;
import dev.warptable.proto.battle.Combat;
import dev.warptable.proto.battle.Damage;
import dev.warptable.proto.battle.DamageOrigin;
import dev.warptable.proto.battle.FireGroup;
import dev.warptable.proto.battle.Unit;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Reads the entities of a match that began under version 1 of the rules, which had fields of their own for some special
 * rules. Protobuf keeps those as unknown fields, and this puts each into the general form that took its place.
 */
final class Version1Entities {
    private static final int UNIT_PHAGE = 12;
    private static final int UNIT_PENDING_PHAGE = 13;
    private static final int UNIT_PENDING_STATUSES = 14;
    private static final int UNIT_INFILTRATED = 15;
    private static final int GROUP_MELTA = 7;
    private static final int DAMAGE_DEFLAGRATE = 7;
    private static final int DAMAGE_PHAGE = 11;
    private static final int DAMAGE_MELEE = 14;
    private static final int DAMAGE_EXPOSURE = 15;
    private static final int COMBAT_AFLAME = 7;
    private static final int NO_SHROUDED_EXPOSURE = 6;
    private static final Map<Integer, List<String>> USES_BY_DEED = Map.of(
            16, List.of("repair", "repair"), 100, List.of("repair"), 101, List.of("vox"), 102, List.of("answer-vox"));

    private Version1Entities() {}

    /** Returns the entity in its present form. One that has it already is returned as it is, or as an equal. */
    static BattleEntity upgraded(BattleEntity entity) {
        return switch (entity.getKindCase()) {
            case UNIT -> entity.toBuilder().setUnit(unit(entity.getUnit())).build();
            case ATTACK ->
                entity.toBuilder().setAttack(attack(entity.getAttack())).build();
            case DAMAGE ->
                entity.toBuilder().setDamage(damage(entity.getDamage())).build();
            case COMBAT ->
                entity.toBuilder().setCombat(combat(entity.getCombat())).build();
            default -> entity;
        };
    }

    private static Unit.Builder unit(Unit old) {
        Unit.Builder unit = known(old.toBuilder()).clearDeeds();
        for (int deed : old.getDeedsValueList()) {
            if (USES_BY_DEED.containsKey(deed)) {
                unit.addAllUsed(USES_BY_DEED.get(deed));
            } else {
                unit.addDeedsValue(deed);
            }
        }
        texts(old, UNIT_PHAGE).forEach(stat -> unit.addGained(weakened(stat)));
        if (number(old, UNIT_INFILTRATED) != 0) {
            unit.addGained("Infiltrated");
        }
        numbers(old, UNIT_PENDING_STATUSES)
                .forEach(status ->
                        unit.addPendingGainsBuilder().setStatusValue(status).setCause("Shock"));
        texts(old, UNIT_PENDING_PHAGE)
                .forEach(stat ->
                        unit.addPendingGainsBuilder().setRule(weakened(stat)).setCause("Phage"));
        return unit;
    }

    private static String weakened(String stat) {
        return "Weakened (" + stat + ")";
    }

    /** A group recorded only whether it was within its Melta range. One declared since has a range of at least 1. */
    private static Attack.Builder attack(Attack old) {
        Attack.Builder attack = old.toBuilder();
        for (FireGroup.Builder group : attack.getGroupsBuilderList()) {
            if (group.getRange() == 0) {
                group.setRange(number(group, GROUP_MELTA) != 0 ? 1 : Integer.MAX_VALUE);
                known(group);
            }
        }
        return attack;
    }

    private static Damage.Builder damage(Damage old) {
        Damage.Builder damage = known(old.toBuilder());
        if (old.hasOrigin()) {
            return damage;
        }
        DamageOrigin.Builder origin = damage.getOriginBuilder();
        if (old.getShooting() || old.getAttack() != 0) {
            origin.addCircumstances(Circumstance.SHOOTING.name());
        }
        if (!old.getShooting() && old.getAttack() != 0) {
            origin.addCircumstances(Circumstance.OVERWATCH.name());
        }
        if (number(old, DAMAGE_MELEE) != 0) {
            origin.addCircumstances(Circumstance.MELEE.name());
        }
        if (number(old, DAMAGE_DEFLAGRATE) != 0) {
            origin.addRules("Deflagrate (" + number(old, DAMAGE_DEFLAGRATE) + ")");
        }
        if (number(old, DAMAGE_EXPOSURE) != 0) {
            origin.addRules(number(old, DAMAGE_EXPOSURE) == NO_SHROUDED_EXPOSURE ? "Augury Scanner" : "Searchlight");
        }
        texts(old, DAMAGE_PHAGE).forEach(stat -> origin.addRules("Phage (" + stat + ")"));
        return damage;
    }

    private static Combat.Builder combat(Combat old) {
        Combat.Builder combat = known(old.toBuilder());
        List<Integer> bySeat = numbers(old, COMBAT_AFLAME);
        for (int seat = 0; seat < bySeat.size(); seat++) {
            if (bySeat.get(seat) > 0) {
                combat.addPenaltiesBuilder().setSeat(seat).setSource("Aflame").setAmount(bySeat.get(seat));
            }
        }
        return combat;
    }

    private static <B extends Message.Builder> B known(B message) {
        message.setUnknownFields(UnknownFieldSet.getDefaultInstance());
        return message;
    }

    private static long number(MessageOrBuilder message, int field) {
        return message.getUnknownFields().getField(field).getVarintList().stream()
                .findFirst()
                .orElse(0L);
    }

    private static List<String> texts(MessageOrBuilder message, int field) {
        return message.getUnknownFields().getField(field).getLengthDelimitedList().stream()
                .map(ByteString::toStringUtf8)
                .toList();
    }

    /** Reads a packed list. */
    private static List<Integer> numbers(MessageOrBuilder message, int field) {
        List<Integer> numbers = new ArrayList<>();
        try {
            CodedInputStream packed = ByteString.copyFrom(
                            message.getUnknownFields().getField(field).getLengthDelimitedList())
                    .newCodedInput();
            while (!packed.isAtEnd()) {
                numbers.add(packed.readUInt32());
            }
        } catch (IOException damaged) {
            throw new UncheckedIOException(damaged);
        }
        return numbers;
    }
}
