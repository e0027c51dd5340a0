#ifndef KMSNAKE_TESTS_SCRIPT_H
#define KMSNAKE_TESTS_SCRIPT_H

/* The scenario language of docs/testing.md. */

#include <stdio.h>

#include "machine.h"

#define SCRIPT_LINE_SIZE 512

struct script {
	struct machine *machine;
	FILE *in, *out;
	int line_number;
	int finger;
	char shots[SCRIPT_LINE_SIZE]; /* what the pictures of `look` begin with */
	struct {
		int every, frames; /* ms, or 0; and how many so far */
		int64_t due;
	} film;
	char fault[4 * SCRIPT_LINE_SIZE];
};

/* Returns false, with `fault` and `line_number` set, at the first line that it cannot follow. */
bool script_run(struct script *script);
bool script_follow(struct script *script, const char *line);

/* The rest is for the files that hold the commands. */

struct command {
	const char *name;
	bool (*follow)(struct script *script, const char *arguments);
};

/* Each ends with an empty one. */
extern const struct command world_commands[], hand_commands[], eye_commands[];

/* Returns false. */
__attribute__((format(printf, 2, 3))) bool script_fail(struct script *script, const char *format,
						       ...);

/* Exactly so many numbers, each from `least` to `most`. */
bool script_numbers(struct script *script, const char *text, int count, int64_t least, int64_t most,
		    int64_t out[]);

/* Copies the first word, and returns what follows it. */
const char *script_word(const char *text, char out[SCRIPT_LINE_SIZE]);

/* The lines up to an empty one, each with a newline. */
bool script_rows(struct script *script, char out[BOARD_TEXT_SIZE]);

/* The text that reads so, or failing that begins so. English words of the game's table stand for
 * those of the language in use. */
const struct item *script_find_text(struct script *script, const char *text);

/* Time passes, and a film gets its frames. */
bool script_wait(struct script *script, int64_t milliseconds);

/* The first line of `show`. */
void expect_summarise(const struct machine *machine, char out[SCRIPT_LINE_SIZE]);
bool expect_follow(struct script *script, const char *arguments);

#endif
