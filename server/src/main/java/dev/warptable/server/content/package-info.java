/** The installed rulesets, a match's packs, and the documents that players save. */
@NullMarked
package dev.warptable.server.content;

import org.jspecify.annotations.NullMarked;
