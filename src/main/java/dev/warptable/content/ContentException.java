package dev.warptable.content;

/** A file that cannot be used. The message is one line for its author: the file, the place and the cause. */
public final class ContentException extends RuntimeException {
    private static final int MAX_PART = 800;

    private final String place;
    private final String reason;

    public ContentException(String fileName, String cause) {
        this(fileName, "", cause);
    }

    public ContentException(String fileName, String place, String cause) {
        super(oneLine(place.isEmpty() ? fileName : fileName + ", " + place) + ": " + oneLine(cause));
        this.place = place;
        this.reason = oneLine(cause);
    }

    /** The place in the file, such as {@code line 4, column 5, units[0].name}, or empty. */
    public String place() {
        return place;
    }

    /** The cause, without the file and the place. */
    public String reason() {
        return reason;
    }

    /** Messages quote the file, which may hold line breaks, terminal escapes or a megabyte of anything. */
    private static String oneLine(String text) {
        String cut = text.length() > MAX_PART ? text.substring(0, MAX_PART) + "..." : text;
        return Names.tidy(cut);
    }
}
