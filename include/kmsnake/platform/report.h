#ifndef KMSNAKE_PLATFORM_REPORT_H
#define KMSNAKE_PLATFORM_REPORT_H

/* A machine's records and settings as text, for the subcommands and for a backup. */

#include <stdio.h>

#include "kmsnake/store/record_replay.h"
#include "kmsnake/store/stick.h"

/* Plays it through. Returns whether the game would show it. */
bool report_check_replay(struct record_replay *checked, const struct replay *replay,
			 const struct score_table *table);

/* The top tens and the bookkeeping. */
void report_print_records(FILE *out, const struct records *records,
			  const struct replay replays[RULES_COUNT]);

/* A configuration file for other machines. `has_copies` says that the logo and the mazes go with
 * it, under their usual names. */
void report_print_export(FILE *out, const struct settings *settings, bool has_copies);

/* A backup's report.txt. */
void report_print(FILE *out, const struct backup_source *source);

#endif
