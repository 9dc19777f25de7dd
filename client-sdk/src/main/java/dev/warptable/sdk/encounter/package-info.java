/** Typed views and verbs of the role-playing rulesets, d100 and d20. */
@NullMarked
package dev.warptable.sdk.encounter;

import org.jspecify.annotations.NullMarked;
