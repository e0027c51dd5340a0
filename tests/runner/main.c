#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "script.h"

int main(int argc, char **argv)
{
	if (argc > 2) {
		fputs("usage: scenario [FILE]\n", stderr);
		return 2;
	}
	const char *name = argc == 2 ? argv[1] : "standard input";
	struct script script = {.in = argc == 2 ? fopen(name, "r") : stdin, .out = stdout};
	if (!script.in) {
		fprintf(stderr, "scenario: cannot read %s: %s\n", name, strerror(errno));
		return 1;
	}
	setvbuf(stdout, NULL, _IOLBF, 0);
	script.machine = machine_create();
	bool followed = script_run(&script);
	if (!followed)
		fprintf(stderr, "%s:%d: %s\n", name, script.line_number, script.fault);
	free(script.machine);
	fclose(script.in);
	return !followed;
}
