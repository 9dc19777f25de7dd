package dev.warptable.server.input;

import java.text.Normalizer;
import java.util.Map;

/**
 * Tells whether a name would be read as "Deleted player". The table is our own because neither the JDK nor any
 * dependency knows which letters look alike: {@link Normalizer} never maps one script to another. ICU4J's
 * {@code SpoofChecker} knows, but is a large library to add for the eight letters of one name.
 */
final class Lookalikes {
    private static final String RESERVED = "deletedplayer";

    // The digits and signs, and the Latin, Greek, Cyrillic, Cherokee, Lisu and syllabic letters, that pass for each
    // letter.
    private static final Map<Character, String> SHAPES = Map.of(
            'd', "đðɗɖᴅԀԁᎠᏧꓓꓒᗪᗞ",
            'e', "3ᴇɛɇεΕеЕєЄҽᎬꓰ℮€",
            'l', "1Ii|!ıłʟɩǀιΙіІӏӀᏞꓡꓲᒪ∣",
            't', "7ŧᴛτΤтТᎢꓔ†",
            'p', "ᴘþρΡрРᏢꓑᑭ",
            'a', "4@ᴀɑαΑаАᎪꓮᗅ",
            'y', "ʏɣγΥуУүҮᎩᎽꓬ",
            'r', "ʀɍгяЯᴦᎡᏒꓣᖇ");

    // Unicode has more shapes than any list, but a name this near to the reserved one is no coincidence.
    private static final int MOST_UNLISTED = 3;
    private static final int LAST_ASCII = 0x7f;

    private Lookalikes() {}

    /** Case, accents, spacing and punctuation make no difference. The name has no invisible characters. */
    static boolean passesForDeletedPlayer(String name) {
        int matched = 0;
        int unlisted = 0;
        for (int shown :
                Normalizer.normalize(name, Normalizer.Form.NFKD).codePoints().toArray()) {
            boolean ended = matched == RESERVED.length();
            if (!ended && resembles(shown, RESERVED.charAt(matched))) {
                matched++;
            } else if (Character.isLetterOrDigit(shown)) {
                if (ended || shown <= LAST_ASCII || ++unlisted > MOST_UNLISTED) {
                    return false;
                }
                matched++;
            }
        }
        return matched == RESERVED.length();
    }

    private static boolean resembles(int shown, char letter) {
        return Character.toLowerCase(shown) == letter
                || SHAPES.getOrDefault(letter, "").indexOf(shown) >= 0;
    }
}
