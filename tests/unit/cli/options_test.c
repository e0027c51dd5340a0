/* The command line, through the real binary. */

#include <criterion/criterion.h>
#include <stdio.h>
#include <sys/wait.h>

#include "kmsnake/base/numbers.h"
#include "support/scratch.h"

TestSuite(options, .init = scratch_enter, .fini = scratch_leave);

Test(options, each_use_gets_its_status_and_its_message)
{
	static const struct {
		const char *arguments;
		int status;
		const char *message;
	} uses[] = {
		{"--help", 0, "Usage: kmsnake"},
		{"scores -h", 0, "Usage: kmsnake"},
		{"--version", 0, "kmsnake " KMSNAKE_VERSION "\n"},
		{"--set wrap=on config --set=volume=3", 0, "volume = 3"},
		{"--version >/dev/full", 1, "cannot write the output"},
		{"", 1, "--backend=display takes this machine's display"},
		{"--backend term", 1, "standard input is not one"},
		{"--verb", 2, "unknown option --verb\nkmsnake: kmsnake --help lists"},
		{"--backend=x11", 2,
		 "--backend takes auto, display, kms, fbdev or term, not \"x11\""},
		{"--config", 2, "--config takes a file"},
		{"--state --verbose", 2, "--state takes a file"},
		{"--set wrap", 2, "--set takes KEY=VALUE, not \"wrap\""},
		{"--set wrap=sideways", 2, "on or off"},
		{"$(seq -f --set=volume=%g 65)", 2, "more than 64 of --set"},
		{"--verbose=1", 2, "--verbose takes no value"},
		{"score", 2, "there are config, scores, doctor, backup, restore and rescue"},
		{"config scores", 2, "unexpected \"scores\" after config"},
		{"config --json", 2, "--json does not go with config"},
		{"--system", 2, "--system does not go with a game"},
	};
	cr_assert(getenv("KMSNAKE"), "KMSNAKE must name the binary, as it does under make test");
	for (int i = 0; i < COUNT_OF(uses); i++) {
		char command[256];
		snprintf(command, sizeof(command),
			 "env -i HOME=home \"$KMSNAKE\" </dev/null >out 2>&1 %s",
			 uses[i].arguments);
		int status = system(command);
		cr_expect(WIFEXITED(status) && WEXITSTATUS(status) == uses[i].status, "%s",
			  command);
		assert_contains(file_text("out"), uses[i].message);
	}
}
