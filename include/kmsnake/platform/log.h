#ifndef KMSNAKE_PLATFORM_LOG_H
#define KMSNAKE_PLATFORM_LOG_H

/* Lines on standard error, from the main thread only. */

#include <stdbool.h>

#define LOG_FORMAT __attribute__((format(printf, 1, 2)))
#define DIAGNOSIS_TEXT_SIZE 1024

/* What is wrong, and what to do about it. Any thread may make one. */
struct diagnosis {
	unsigned status;                 /* in the enum of the part that made it, if that has one */
	char cause[DIAGNOSIS_TEXT_SIZE]; /* "" if there is nothing to say */
	char fix[DIAGNOSIS_TEXT_SIZE];
};

void log_diagnosis(const struct diagnosis *diagnosis);

/* "kmsnake: ...": a cause, or its fix. */
void log_problem(const char *format, ...) LOG_FORMAT;
/* "kmsnake: PATH:LINE: ...". Line 0 is the file as a whole. */
void log_file_problem(const char *path, int line, const char *message);

/* With no prefix, such as "first frame: ...". */
void log_fact(const char *format, ...) LOG_FORMAT;

/* The same, but only with --verbose. */
void log_verbose(const char *format, ...) LOG_FORMAT;

void log_set_verbose(bool verbose);

/* While a game is drawn on the terminal that standard error goes to, lines wait for its end. */
void log_hold(bool hold);

/* For a terminal on which the game wipes what was there: lines from now until the hold are written
 * at once, and again after it. */
void log_repeat_after_hold(void);

#endif
