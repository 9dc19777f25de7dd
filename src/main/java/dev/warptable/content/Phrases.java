package dev.warptable.content;

import java.util.List;
import java.util.Locale;

/** The pieces of English that messages repeat. */
public final class Phrases {
    private Phrases() {}

    /** Such as "1 hit" or "2 hits". */
    public static String count(int count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    /** Such as "a, b and c". */
    public static String all(List<?> items) {
        return joined(items, " and ");
    }

    /** Such as "a, b or c". */
    public static String any(List<?> items) {
        return joined(items, " or ");
    }

    private static String joined(List<?> items, String beforeLast) {
        List<String> words = items.stream().map(String::valueOf).toList();
        int last = words.size() - 1;
        return last < 1
                ? String.join("", words)
                : String.join(", ", words.subList(0, last)) + beforeLast + words.get(last);
    }

    /** Such as "+1" or "-2". */
    public static String signed(int amount) {
        return (amount < 0 ? "" : "+") + amount;
    }

    /** The words with a capital and a full stop. */
    public static String sentence(String words) {
        return words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1) + ".";
    }
}
