/** What the people at a match say, and who hears it. It reads only the store, so any server can serve any match's. */
@NullMarked
package dev.warptable.server.chat;

import org.jspecify.annotations.NullMarked;
