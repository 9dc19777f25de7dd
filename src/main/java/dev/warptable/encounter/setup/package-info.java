/** What an encounter is made from: seats, layouts and character files. */
@NullMarked
package dev.warptable.encounter.setup;

import org.jspecify.annotations.NullMarked;
