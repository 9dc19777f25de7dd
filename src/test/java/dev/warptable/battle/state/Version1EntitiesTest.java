package dev.warptable.battle.state;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import com.google.protobuf.UnknownFieldSet;
import com.google.protobuf.UnknownFieldSet.Field;
import dev.warptable.proto.battle.Attack;
import dev.warptable.proto.battle.BattleEntity;
import dev.warptable.proto.battle.Combat;
import dev.warptable.proto.battle.Damage;
import dev.warptable.proto.battle.Deed;
import dev.warptable.proto.battle.FireGroup;
import dev.warptable.proto.battle.Status;
import dev.warptable.proto.battle.Unit;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The numbers are those of the fields in the first release's {@code state.proto}. */
class Version1EntitiesTest {
    private static UnknownFieldSet fields(Map<Integer, Object> values) {
        var fields = UnknownFieldSet.newBuilder();
        values.forEach((number, value) -> fields.addField(
                number,
                (value instanceof Integer whole
                                ? Field.newBuilder().addVarint(whole)
                                : Field.newBuilder()
                                        .addLengthDelimited(
                                                value instanceof byte[] packed
                                                        ? ByteString.copyFrom(packed)
                                                        : ByteString.copyFromUtf8((String) value)))
                        .build()));
        return fields.build();
    }

    /** An entity is read many times and may be written back, so a second reading must change nothing. */
    private static BattleEntity upgraded(BattleEntity.Builder old) {
        var entity = Version1Entities.upgraded(old.build());
        assertThat(Version1Entities.upgraded(entity)).isEqualTo(entity);
        return entity;
    }

    @Test
    void aUnitKeepsWhatItSufferedWhatItAwaitsAndWhatItUsed() {
        var unit = upgraded(BattleEntity.newBuilder()
                        .setUnit(Unit.newBuilder()
                                .addDeeds(Deed.DEED_MOVED)
                                .addDeedsValue(101)
                                .setUnknownFields(fields(Map.of(
                                        12, "T", 13, "S", 14, new byte[] {Status.STATUS_STUNNED_VALUE}, 15, 1)))))
                .getUnit();
        assertThat(unit.getGainedList()).containsExactly("Weakened (T)", "Infiltrated");
        assertThat(unit.getPendingGains(0).getStatus()).isEqualTo(Status.STATUS_STUNNED);
        assertThat(unit.getPendingGains(1).getRule()).isEqualTo("Weakened (S)");
        assertThat(unit.getDeedsList()).containsExactly(Deed.DEED_MOVED);
        assertThat(unit.getUsedList()).containsExactly("vox");
    }

    @Test
    void aDeclaredGroupStaysWithinOrBeyondItsMeltaRange() {
        var attack = upgraded(BattleEntity.newBuilder()
                        .setAttack(Attack.newBuilder()
                                .addGroups(FireGroup.newBuilder().setUnknownFields(fields(Map.of(7, 1))))
                                .addGroups(FireGroup.newBuilder())
                                .addGroups(FireGroup.newBuilder().setRange(750))))
                .getAttack();
        assertThat(attack.getGroupsList()).map(FireGroup::getRange).containsExactly(1, Integer.MAX_VALUE, 750);
    }

    @Test
    void woundsThatAwaitTheirSavesKeepTheirWeaponsRules() {
        var shot = upgraded(BattleEntity.newBuilder()
                        .setDamage(Damage.newBuilder()
                                .setShooting(true)
                                .setUnknownFields(fields(Map.of(7, 5, 11, "T", 15, 6)))))
                .getDamage();
        assertThat(shot.getOrigin().getRulesList()).containsExactly("Deflagrate (5)", "Augury Scanner", "Phage (T)");
        assertThat(shot.getOrigin().getCircumstancesList()).containsExactly("SHOOTING");
        var blow = upgraded(BattleEntity.newBuilder()
                        .setDamage(Damage.newBuilder().setUnknownFields(fields(Map.of(14, 1)))))
                .getDamage();
        assertThat(blow.getOrigin().getCircumstancesList()).containsExactly("MELEE");
    }

    @Test
    void aCombatKeepsThePenaltyOfTheSideThatWasSetAflame() {
        var combat = upgraded(BattleEntity.newBuilder()
                        .setCombat(Combat.newBuilder().setUnknownFields(fields(Map.of(7, new byte[] {0, 2})))))
                .getCombat();
        assertThat(combat.getPenaltiesList())
                .singleElement()
                .returns(1, penalty -> penalty.getSeat())
                .returns(2, penalty -> penalty.getAmount());
    }
}
