#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/options.h"
#include "kmsnake/platform/console.h"
#include "kmsnake/platform/log.h"
#include "kmsnake/platform/service_user.h"
#include "kmsnake/shell/shell.h"

/* The build embeds the package's copyright file, so that the two cannot disagree. */
extern const unsigned char licenses_text[];

/* With standard error closed, the next file opened would take its number, and the log with it. */
static void fill_standard_descriptors(void)
{
	for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
		if (fcntl(fd, F_GETFD) < 0)
			open("/dev/null", O_RDWR);
}

static int run_with_startup(const struct options *options)
{
	static struct startup startup;
	struct startup_request request = {
		.config_path = options->config_path,
		.state_path = options->state_path,
		.sets = options->sets,
		.set_count = options->set_count,
		.system = options->system,
	};
	int error = options->system ? service_user_become() : 0;
	if (error < 0)
		log_problem("cannot act as the user " SERVICE_USER ": %s; judging access as root",
			    strerror(-error));
	if (startup_load(&startup, &request) < 0)
		return STATUS_USAGE;
	if (options->command != COMMAND_PLAY && options->command != COMMAND_SCORES)
		inspect_logo(&startup);
	switch (options->command) {
	case COMMAND_BACKUP:
		return command_backup(&startup, options->system, options->operand);
	case COMMAND_RESTORE:
		return command_restore(&startup, options->system, options->operand);
	case COMMAND_CONFIG:
		return (options->export ? command_export : command_config)(&startup,
									   options->system);
	case COMMAND_SCORES:
		return command_scores(&startup, options->system, options->json);
	case COMMAND_DOCTOR:
		return command_doctor(&startup, options->system);
	default:
		return shell_play(&startup, options->backend);
	}
}

static int run(const struct options *options)
{
	switch (options->command) {
	case COMMAND_HELP:
		options_print_help();
		return STATUS_FINE;
	case COMMAND_VERSION:
		puts("kmsnake " KMSNAKE_VERSION);
		return STATUS_FINE;
	case COMMAND_LICENSES:
		fputs((const char *)licenses_text, stdout);
		return STATUS_FINE;
	case COMMAND_RESCUE:
		return command_rescue(options->operand, options->state_path);
	default:
		return run_with_startup(options);
	}
}

int main(int argc, char **argv)
{
	fill_standard_descriptors();
	struct options options;
	if (!options_parse(&options, argc, argv))
		return STATUS_USAGE;
	log_set_verbose(options.verbose);
	/* The Linux console has no alternate screen: a game in text wipes what was said before. */
	if (console_is_standard_input())
		log_repeat_after_hold();
	int status = run(&options);
	if (fflush(stdout) == 0 && !ferror(stdout))
		return status;
	log_problem("cannot write the output: %s", strerror(errno));
	return STATUS_FAILURE;
}
