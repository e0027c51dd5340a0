#ifndef KMSNAKE_STORE_SCORE_LINE_H
#define KMSNAKE_STORE_SCORE_LINE_H

/* A score as the value of one line: POINTS LENGTH INITIALS EDGES CAUSE FACING [MAZE] BOARD. */

#include "kmsnake/store/records.h"

#define SCORE_LINE_SIZE (BOARD_TEXT_SIZE + 80)

bool score_line_parse(struct score *score, enum rules rules, const char *text);
void score_line_format(const struct score *score, char out[SCORE_LINE_SIZE]);

/* No initials are written "-". */
bool initials_parse(char initials[INITIALS_LENGTH + 1], const char *text);
const char *initials_format(const char *initials);

#endif
