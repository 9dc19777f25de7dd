package dev.warptable.server.chat;

import static dev.warptable.proto.ChatChannel.CHAT_CHANNEL_GALLERY;
import static dev.warptable.proto.ChatChannel.CHAT_CHANNEL_TABLE;

import dev.warptable.proto.ChatChannel;
import dev.warptable.proto.ChatLine;
import dev.warptable.proto.ChatUpdate;
import dev.warptable.proto.Speaker;
import dev.warptable.server.match.record.ViewerAccess;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Decides which chat channels a viewer may read, and keeps how far one viewer has read in each. A new one starts from
 * the first line.
 */
final class ChatListener {
    static final long NEVER = Long.MAX_VALUE;

    private final Map<ChatChannel, Integer> heard = new EnumMap<>(ChatChannel.class);
    private Set<String> muted = Set.of();
    private boolean begun;
    private long dueMillis = NEVER;

    static ChatChannel speaksIn(ViewerAccess place) {
        return place.isSeated() || place.judge() ? CHAT_CHANNEL_TABLE : CHAT_CHANNEL_GALLERY;
    }

    static List<ChatChannel> hears(ViewerAccess place) {
        return place.isSeated() && !place.over()
                ? List.of(CHAT_CHANNEL_TABLE)
                : List.of(CHAT_CHANNEL_TABLE, CHAT_CHANNEL_GALLERY);
    }

    boolean hasBegun() {
        return begun;
    }

    int heard(ChatChannel channel) {
        return heard.getOrDefault(channel, 0);
    }

    /** When the next line that is held back may be heard, or {@link #NEVER}. */
    long dueMillis() {
        return dueMillis;
    }

    ChatUpdate.Builder begin(List<Speaker> silenced) {
        begun = true;
        muted = silenced.stream().map(Speaker::getPlayerId).collect(Collectors.toSet());
        return ChatUpdate.newBuilder().setSnapshot(true).addAllMuted(silenced);
    }

    /** Moves past the lines that may be heard by now, and returns those that are not muted. */
    List<ChatLine> hear(ViewerAccess place, Map<ChatChannel, List<ChatLine>> said, long nowMillis) {
        List<ChatLine> news = new ArrayList<>();
        dueMillis = NEVER;
        for (ChatChannel channel : hears(place)) {
            long delay = channel == CHAT_CHANNEL_TABLE ? place.delayMillis() : 0;
            for (ChatLine line : said.getOrDefault(channel, List.of())) {
                if (line.getNumber() <= heard(channel)) {
                    continue;
                }
                if (delay > 0 && line.getAtMillis() + delay > nowMillis) {
                    dueMillis = line.getAtMillis() + delay;
                    break;
                }
                heard.put(channel, line.getNumber());
                if (line.getOfficial() || !muted.contains(line.getSpeaker().getPlayerId())) {
                    news.add(line);
                }
            }
        }
        news.sort(Comparator.comparingLong(ChatLine::getAtMillis));
        return news;
    }
}
