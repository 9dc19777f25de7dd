/** What each viewer of a match is shown, and who is watching. */
@NullMarked
package dev.warptable.server.match.view;

import org.jspecify.annotations.NullMarked;
