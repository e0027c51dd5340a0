#include "cli/options.h"

#include <stdio.h>
#include <string.h>

#include "kmsnake/base/numbers.h"
#include "kmsnake/platform/log.h"

enum flag {
	FLAG_BACKEND,
	FLAG_CONFIG,
	FLAG_STATE,
	FLAG_SET,
	FLAG_VERBOSE,
	FLAG_SYSTEM,
	FLAG_JSON,
	FLAG_EXPORT,
	FLAG_HELP,
	FLAG_VERSION,
	FLAG_LICENSES,
	FLAG_COUNT,
};

#define BIT(flag) (1U << (flag))
#define FILE_FLAGS (BIT(FLAG_CONFIG) | BIT(FLAG_STATE) | BIT(FLAG_SET))

static const struct {
	const char *name;
	const char *value; /* what it takes, or NULL */
} flags[FLAG_COUNT] = {
	[FLAG_BACKEND] = {"--backend", "auto, display, kms, fbdev or term"},
	[FLAG_CONFIG] = {"--config", "a file"},
	[FLAG_STATE] = {"--state", "a file"},
	[FLAG_SET] = {"--set", "KEY=VALUE"},
	[FLAG_VERBOSE] = {"--verbose", NULL},
	[FLAG_SYSTEM] = {"--system", NULL},
	[FLAG_JSON] = {"--json", NULL},
	[FLAG_EXPORT] = {"--export", NULL},
	[FLAG_HELP] = {"--help", NULL},
	[FLAG_VERSION] = {"--version", NULL},
	[FLAG_LICENSES] = {"--licenses", NULL},
};

static const struct {
	const char *name;
	unsigned flags;
	const char *operand; /* what it takes, or NULL */
} commands[] = {
	[COMMAND_PLAY] = {"a game", FILE_FLAGS | BIT(FLAG_BACKEND) | BIT(FLAG_VERBOSE)},
	[COMMAND_CONFIG] = {"config", FILE_FLAGS | BIT(FLAG_SYSTEM) | BIT(FLAG_EXPORT)},
	[COMMAND_SCORES] = {"scores", FILE_FLAGS | BIT(FLAG_SYSTEM) | BIT(FLAG_JSON)},
	[COMMAND_DOCTOR] = {"doctor", FILE_FLAGS | BIT(FLAG_SYSTEM)},
	[COMMAND_BACKUP] = {"backup", FILE_FLAGS | BIT(FLAG_SYSTEM), "a directory"},
	[COMMAND_RESTORE] = {"restore", FILE_FLAGS | BIT(FLAG_SYSTEM), "a backup's directory"},
	[COMMAND_RESCUE] = {"rescue", BIT(FLAG_STATE), "a partition"},
};

void options_print_help(void)
{
	fputs("Usage: kmsnake [OPTION]...          play Snake\n"
	      "       kmsnake config [OPTION]...   every setting, and where it came from\n"
	      "       kmsnake scores [OPTION]...   the score tables and the bookkeeping\n"
	      "       kmsnake doctor [OPTION]...   what is wrong with this machine, and the cure\n"
	      "       kmsnake backup DIRECTORY     write a backup, a report and books.csv there\n"
	      "       kmsnake restore BACKUP       make this machine the replacement of that one\n"
	      "       kmsnake rescue PARTITION --state FILE\n"
	      "                                    find the newest state on a damaged card\n"
	      "       kmsnake --help | --version | --licenses\n"
	      "\n"
	      "  --config FILE     read this instead of kmsnake.conf in /etc and /boot/firmware\n"
	      "  --state FILE      keep scores and changed settings here\n"
	      "  --set KEY=VALUE   override a setting for this run; may be repeated\n"
	      "\n"
	      "For a game:\n"
	      "  --backend=auto    display on a Linux console, else term (the default)\n"
	      "  --backend=display use this machine's screen and controls: kms, else fbdev\n"
	      "  --backend=kms     only through a graphics card, /dev/dri/card*\n"
	      "  --backend=fbdev   only through a framebuffer that has no card, /dev/fb*\n"
	      "  --backend=term    play in this terminal\n"
	      "  --verbose         also log screens, presses and results\n"
	      "\n"
	      "For the commands:\n"
	      "  --system          use the service's state and settings\n"
	      "  --json            (scores) print JSON\n"
	      "  --export          (config) print what was changed, as a file for other machines\n"
	      "\n"
	      "Exit status: 0 fine, 1 a failure, 2 wrong usage, 3 the operator's exit,\n"
	      "4 shut the machine down, 5 restart it.\n",
	      stdout);
}

/* False if the value is not what the flag takes. */
static bool take_value(struct options *options, enum flag flag, const char *value)
{
	if (flag == FLAG_BACKEND) {
		options->backend = backend_named(value);
		return options->backend || strcmp(value, "auto") == 0;
	}
	if (flag == FLAG_SET) {
		options->sets[options->set_count++] = value;
		return strchr(value, '=');
	}
	*(flag == FLAG_CONFIG ? &options->config_path : &options->state_path) = value;
	return *value;
}

/* Names are matched whole: an abbreviation that works today would be a promise for ever. */
static enum flag flag_named(const char *word)
{
	size_t length = strcspn(word, "=");
	enum flag flag = 0;
	while (flag < FLAG_COUNT &&
	       (strlen(flags[flag].name) != length || strncmp(word, flags[flag].name, length) != 0))
		flag++;
	return strcmp(word, "-h") == 0 ? FLAG_HELP : flag;
}

/* Returns how many words it took, or 0 for wrong usage. */
static int take_flag(struct options *options, unsigned *given, const char *word, const char *next)
{
	enum flag flag = flag_named(word);
	if (flag == FLAG_COUNT) {
		log_problem("unknown option %s", word);
		return 0;
	}
	*given |= BIT(flag);
	const char *joined = strchr(word, '=');
	if (!flags[flag].value) {
		if (joined)
			log_problem("%s takes no value", flags[flag].name);
		return !joined;
	}
	if (flag == FLAG_SET && options->set_count == OPTIONS_SETS_MAX) {
		log_problem("more than %d of --set; put them in a file", OPTIONS_SETS_MAX);
		return 0;
	}
	/* Or "--state --verbose" would save into a file of that name. */
	const char *apart = next && strncmp(next, "--", 2) != 0 ? next : "";
	const char *value = joined ? joined + 1 : apart;
	if (take_value(options, flag, value))
		return joined ? 1 : 2;
	if (*value)
		log_problem("%s takes %s, not \"%s\"", flags[flag].name, flags[flag].value, value);
	else
		log_problem("%s takes %s", flags[flag].name, flags[flag].value);
	return 0;
}

static bool take_command(struct options *options, const char *word)
{
	if (commands[options->command].operand && !options->operand) {
		options->operand = word;
		return true;
	}
	if (options->command != COMMAND_PLAY) {
		log_problem("unexpected \"%s\" after %s", word, commands[options->command].name);
		return false;
	}
	for (int i = COMMAND_PLAY + 1; i < COUNT_OF(commands); i++) {
		if (strcmp(word, commands[i].name) == 0) {
			options->command = (enum command)i;
			return true;
		}
	}
	log_problem(
		"unknown command \"%s\"; there are config, scores, doctor, backup, restore and rescue",
		word);
	return false;
}

static bool flags_suit_command(enum command command, unsigned given)
{
	for (int flag = 0; flag < FLAG_COUNT; flag++) {
		if (given & ~commands[command].flags & BIT(flag)) {
			log_problem("%s does not go with %s", flags[flag].name,
				    commands[command].name);
			return false;
		}
	}
	return true;
}

static bool is_complete(const struct options *options)
{
	const char *operand = commands[options->command].operand;
	if (operand && (!options->operand || !options->operand[0]))
		log_problem("%s takes %s", commands[options->command].name, operand);
	else if (options->command == COMMAND_RESCUE && !options->state_path)
		log_problem("rescue takes --state, the file to write");
	else
		return true;
	return false;
}

static bool parse(struct options *options, int argc, char **argv)
{
	unsigned given = 0;
	for (int i = 1; i < argc;) {
		const char *next = i + 1 < argc ? argv[i + 1] : NULL;
		int taken = argv[i][0] == '-' ? take_flag(options, &given, argv[i], next)
					      : take_command(options, argv[i]);
		if (!taken)
			return false;
		i += taken;
	}
	options->verbose = given & BIT(FLAG_VERBOSE);
	options->system = given & BIT(FLAG_SYSTEM);
	options->json = given & BIT(FLAG_JSON);
	options->export = given & BIT(FLAG_EXPORT);
	if (given & BIT(FLAG_HELP))
		options->command = COMMAND_HELP;
	else if (given & BIT(FLAG_VERSION))
		options->command = COMMAND_VERSION;
	else if (given & BIT(FLAG_LICENSES))
		options->command = COMMAND_LICENSES;
	else
		return flags_suit_command(options->command, given) && is_complete(options);
	return true;
}

bool options_parse(struct options *options, int argc, char **argv)
{
	*options = (struct options){.command = COMMAND_PLAY};
	if (parse(options, argc, argv))
		return true;
	log_problem("kmsnake --help lists the options");
	return false;
}
