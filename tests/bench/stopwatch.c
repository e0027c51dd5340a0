/* stopwatch PROGRAM [ARGUMENT]...
 * Logs the microseconds from starting the program to its "first frame" line, and then ends it. */

#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "microseconds.h"

int main(int argc, char **argv)
{
	int ends[2];
	if (argc < 2 || pipe(ends) < 0)
		return EXIT_FAILURE;
	FILE *log = fdopen(ends[0], "r");
	posix_spawn_file_actions_t actions;
	posix_spawn_file_actions_init(&actions);
	posix_spawn_file_actions_adddup2(&actions, ends[1], STDERR_FILENO);

	pid_t child;
	long long start = microseconds();
	if (posix_spawnp(&child, argv[1], &actions, NULL, argv + 1, environ) != 0)
		return EXIT_FAILURE;
	close(ends[1]);
	for (char line[1024]; fgets(line, sizeof(line), log);) {
		if (strstr(line, "first frame: ")) {
			fprintf(stderr, "%s us=%lld\n", argv[1], microseconds() - start);
			kill(child, SIGTERM);
			return waitpid(child, NULL, 0) == child ? EXIT_SUCCESS : EXIT_FAILURE;
		}
		fputs(line, stderr);
	}
	return EXIT_FAILURE;
}
