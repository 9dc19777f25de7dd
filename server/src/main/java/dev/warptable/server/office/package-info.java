/** What tournaments and matchmaking share: a request's way to the store, the workers and the matches. */
@NullMarked
package dev.warptable.server.office;

import org.jspecify.annotations.NullMarked;
