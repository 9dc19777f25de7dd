package dev.warptable.encounter;

import dev.warptable.encounter.setup.FileSource;
import java.util.function.Consumer;

/**
 * How a ruleset turns its character files into sheets in play, and back.
 *
 * @param <C> what the ruleset's stages work on
 * @param <F> its character file
 * @param check throws IllegalArgumentException if a file names something that the match lacks
 */
public record CharacterFormat<C, F>(
        FileSource<F> files, Consumer<F> check, SheetWriter<C, F> toSheet, SheetReader<C, F> toFile) {
    /** Puts a figure's sheet at {@code Figures.sheetId}, replacing any that is there, and adds the file's effects. */
    public interface SheetWriter<C, F> {
        void write(C context, int figure, F file);
    }

    /** Returns a figure's sheet as a character file. */
    public interface SheetReader<C, F> {
        F read(C context, int figure);
    }

    ReadyCharacter<C> ready(F file) {
        return new ReadyCharacter<>(files.titleOf(file), (context, figure) -> toSheet.write(context, figure, file));
    }

    ReadyCharacter<C> read(String text) {
        return ready(files.pasted(text, check));
    }
}
