#ifndef KMSNAKE_STORE_STATE_LINES_H
#define KMSNAKE_STORE_STATE_LINES_H

/* The lines of a state file of any released format, each given as format 2 spells it. */

#include "kmsnake/store/state.h"
#include "lines.h"

struct state_lines {
	int64_t format;    /* 0 if the file does not begin by naming one */
	uint32_t sum;      /* of the lines so far */
	bool is_malformed; /* why there was no next line, if not the end of the file */
	struct lines pair; /* key and value, unescaped; the value is NULL if that cannot be done */
	char text[UNKNOWN_SIZE]; /* a line that is cut short here is too long to carry anyway */
};

void state_lines_init(struct state_lines *lines, const char *bytes, size_t size);
bool state_lines_next(struct state_lines *lines);

/* Spells "key = value", with a NUL and no line feed, and returns its length. */
size_t state_line_format(char *out, const char *key, const char *value);

/* CRC-32, as in zlib. */
uint32_t checksum_add(uint32_t sum, const char *text);

#endif
