package dev.warptable.cli.command;

import dev.warptable.battle.BattleRuleset;
import dev.warptable.cli.option.PackOption;
import dev.warptable.cli.output.ExitStatus;
import dev.warptable.cli.output.Terminal;
import dev.warptable.proto.RuleDescription;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "rules", description = "Say what a battle's special rules, wargear, powers and statuses do.")
public final class RulesCommand implements Callable<Integer> {
    private static final int WIDTH = 100;
    private static final String INDENT = "  ";

    private final Terminal terminal;

    @Parameters(
            paramLabel = "NAME",
            description = "Such as line, \"Shred (5+)\" or feel no pain 5+. Without a name, it gives them all.")
    List<String> words = new ArrayList<>();

    @Mixin
    PackOption own = new PackOption();

    /** One rule in the JSON. */
    record Rule(
            String name,
            String kind,
            String section,
            String text,
            String usage,
            List<String> aliases,
            List<String> notEnforced) {
        static Rule of(RuleDescription rule) {
            return new Rule(
                    rule.getName(),
                    rule.getKind(),
                    rule.getSection(),
                    rule.getText(),
                    rule.getUsage(),
                    rule.getAliasesList(),
                    rule.getNotEnforcedList());
        }
    }

    public RulesCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        String name = String.join(" ", words);
        List<Rule> rules = new BattleRuleset()
                .with(own.packs()).glossary().find(name).stream().map(Rule::of).toList();
        String section = null;
        for (Rule rule : rules) {
            if (section != null) {
                terminal.say("");
            }
            if (name.isBlank() && !rule.section().equals(section)) {
                terminal.say("== " + rule.section() + " ==");
                terminal.say("");
            }
            section = rule.section();
            print(rule);
        }
        terminal.result(Map.of("rules", rules));
        return ExitStatus.SUCCESS;
    }

    private void print(Rule rule) {
        terminal.say(rule.name()
                + (rule.kind().equals("rule")
                        ? ""
                        : (rule.kind().matches("[aeiou].*") ? ", an " : ", a ") + rule.kind()));
        paragraph(rule.text());
        paragraph(rule.usage());
        list("Also found as: ", rule.aliases());
        list("Not enforced: ", rule.notEnforced());
    }

    private void list(String heading, List<String> items) {
        paragraph(items.isEmpty() ? "" : heading + String.join("; ", items) + ".");
    }

    private void paragraph(String text) {
        int start = 0;
        while (start < text.length()) {
            int limit = start + WIDTH - INDENT.length();
            int gap = text.lastIndexOf(' ', limit);
            int end = limit >= text.length() || gap <= start ? text.length() : gap;
            terminal.say(INDENT + text.substring(start, end));
            start = end + 1;
        }
    }
}
