/** Administration: bans, deleting players, and clearing away old guests' matches. */
@NullMarked
package dev.warptable.server.admin;

import org.jspecify.annotations.NullMarked;
