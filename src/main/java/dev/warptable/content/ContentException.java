package dev.warptable.content;

/** A file that cannot be used. The message is one line for its author: the file, the place and the cause. */
public final class ContentException extends RuntimeException {
    private static final int MAX_PART = 400;

    private final String reason;

    public ContentException(String fileName, String cause) {
        super(oneLine(fileName) + ": " + oneLine(cause));
        reason = oneLine(cause);
    }

    public ContentException(String fileName, String place, String cause) {
        this(place.isEmpty() ? fileName : fileName + ", " + place, cause);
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
