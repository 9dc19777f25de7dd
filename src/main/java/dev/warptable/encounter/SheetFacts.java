package dev.warptable.encounter;

import dev.warptable.proto.Fact;
import dev.warptable.proto.Gauge;
import java.util.ArrayList;
import java.util.List;

/** Gathers the answer to a "sheet" query, group by group. */
public final class SheetFacts {
    private final int subject;
    private final List<Fact.Builder> facts = new ArrayList<>();
    private String group = "";

    public SheetFacts(int subject) {
        this.subject = subject;
    }

    /** The facts that follow stand under this heading. */
    public void group(String heading) {
        group = heading;
    }

    public Fact.Builder add(String name, Object value) {
        Fact.Builder fact = Fact.newBuilder()
                .setSubject(subject)
                .setGroup(group)
                .setName(name)
                .setValue(value.toString());
        facts.add(fact);
        return fact;
    }

    public static Gauge.Builder gauge(int now, int most) {
        return Gauge.newBuilder().setNow(now).setMost(most);
    }

    /** Returns the facts, without those that have nothing to say. */
    public List<Fact> list() {
        return facts.stream()
                .filter(fact -> !fact.getValue().isEmpty())
                .map(Fact.Builder::build)
                .toList();
    }
}
