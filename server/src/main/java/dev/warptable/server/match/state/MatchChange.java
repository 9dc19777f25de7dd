package dev.warptable.server.match.state;

import dev.warptable.engine.dice.LuckTally;
import dev.warptable.engine.state.MatchState;
import dev.warptable.server.match.view.Broadcast;
import dev.warptable.server.store.records.Entry;

/** A step that has been worked out, but may not be shown until its entry is stored. */
public record MatchChange(Entry entry, MatchState after, LuckTally luck, Broadcast broadcast) {}
