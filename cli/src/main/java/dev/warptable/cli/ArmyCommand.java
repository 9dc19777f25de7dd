package dev.warptable.cli;

import dev.warptable.battle.BattleRuleset;
import dev.warptable.battle.army.Army;
import dev.warptable.battle.army.ArmyReport;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "army", description = "Show an army or roster as the server understands it.")
final class ArmyCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(
            paramLabel = "FILE",
            description = "A roster (.rosz, .ros, JSON), an army file (YAML, JSON) or a bundled army's id.")
    String file = "";

    ArmyCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Army army = new BattleRuleset().army(Documents.named(file, new BattleRuleset().catalogue()));
        ArmyReport report = new BattleRuleset().report(army);
        ArmySheet.lines(army, report).forEach(terminal::say);
        terminal.result(report);
        return Main.SUCCESS;
    }
}
