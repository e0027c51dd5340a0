/* stopwatch TEXT PROGRAM [ARGUMENT]...
 * Logs the microseconds from starting the program to the first TEXT in its log, and then ends it.
 */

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
	if (argc < 3 || pipe(ends) < 0)
		return EXIT_FAILURE;
	FILE *log = fdopen(ends[0], "r");
	posix_spawn_file_actions_t actions;
	posix_spawn_file_actions_init(&actions);
	posix_spawn_file_actions_adddup2(&actions, ends[1], STDERR_FILENO);

	pid_t child;
	long long start = microseconds();
	if (posix_spawnp(&child, argv[2], &actions, NULL, argv + 2, environ) != 0)
		return EXIT_FAILURE;
	close(ends[1]);
	for (char line[1024]; fgets(line, sizeof(line), log);) {
		if (strstr(line, argv[1])) {
			fprintf(stderr, "us=%lld\n", microseconds() - start);
			kill(child, SIGTERM);
			return waitpid(child, NULL, 0) == child ? EXIT_SUCCESS : EXIT_FAILURE;
		}
		fputs(line, stderr);
	}
	return EXIT_FAILURE;
}
