/** What store jobs write about tournaments, and how a finished match reaches its tournament and the ladders. */
@NullMarked
package dev.warptable.server.ledger;

import org.jspecify.annotations.NullMarked;
