/** A client's request, its sender, and its reply or refusal. It knows nothing of matches. */
@NullMarked
package dev.warptable.server.request;

import org.jspecify.annotations.NullMarked;
