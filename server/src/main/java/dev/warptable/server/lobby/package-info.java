/** Lists matches. */
@NullMarked
package dev.warptable.server.lobby;

import org.jspecify.annotations.NullMarked;
