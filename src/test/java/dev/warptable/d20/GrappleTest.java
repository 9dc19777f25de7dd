package dev.warptable.d20;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class GrappleTest {
    private static Bout grabbing(Person ada) {
        return Bout.of(
                        ada,
                        Person.foe(1).with("abilities: {dexterity: 14}"),
                        new Person("Other", 1).row(6).with("weapons: [Blade]").foe())
                .act("grapple");
    }

    private static Bout held(Person ada) {
        return grabbing(ada).dice(12, 11, 10).act("pass");
    }

    @Test
    void aGrabProvokesOnlyItsTargetAndNeedsATouchAndThenTheOpposedCheck() {
        var ada = new Person("Ada", 0);
        assertThat(held(ada).effects("Foe")).contains("Grappling");
        assertThat(held(ada).refusal("move")).contains("cannot move");
        assertThat(grabbing(ada).dice(11).act("pass").effects("Foe")).doesNotContain("Grappling");
        assertThat(grabbing(ada).dice(12, 10, 11).act("pass").effects("Foe")).doesNotContain("Grappling");
    }

    @Test
    void damageFromTheAttackOfOpportunityEndsTheGrab() {
        assertThat(grabbing(new Person("Ada", 0)).dice(15, 1).act("opportunity").story(1))
                .contains("Ada gets no hold");
    }

    @Test
    void aGrapplerStrikesOnlyItsPartnerAtMinusFourAndCannotDodgeOthers() {
        var bout = held(new Person("Ada", 0).with("abilities: {dexterity: 18}")).until("Foe");
        assertThat(bout.refusal("attack", bout.who("target", "Other"))).contains("only whom it holds");
        assertThat(bout.dice(17).act("attack").story(Bout.GM)).contains("17-4 makes 13 against 14");
        assertThat(bout.until("Other").dice(9).act("attack").dcs()).endsWith(10);
    }

    @Test
    void aPinLastsARoundAndIsBrokenBeforeTheGrappleIs() {
        var bout =
                held(new Person("Ada", 0)).until("Ada").dice(11, 10).act("pin").until("Foe");
        assertThat(bout.verbs()).doesNotContain("attack", "pin");
        assertThat(bout.dice(11, 10).act("break-grapple").effects("Foe"))
                .contains("Grappling")
                .doesNotContain("Pinned");
        assertThat(bout.until("Ada").dice(11, 10).act("pin").until("Ada").effects("Foe"))
                .doesNotContain("Pinned");
        assertThat(bout.until("Foe").dice(11, 10).act("break-grapple").effects("Ada"))
                .isEmpty();
    }

    @Test
    void aPsykerWhoIsGrabbedLosesGesturesAndMustConcentrateUntilTheHolderFalls() {
        var bout = held(Person.psyker("Ada", 0, "mystic", 1, "Command, Bless")).until("Ada");
        assertThat(bout.refusal("cast/mystic/bless")).contains("cannot gesture");
        assertThat(bout.cast("mystic/command").dice(1).act("pass").dcs()).endsWith(21);
        assertThat(bout.set("Foe", "Unconscious").effects("Ada")).isEmpty();
    }
}
