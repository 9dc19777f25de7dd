/** What all of a running server shares. */
@NullMarked
package dev.warptable.server.services;

import org.jspecify.annotations.NullMarked;
