#ifndef KMSNAKE_GAME_MATCH_H
#define KMSNAKE_GAME_MATCH_H

/* The standing of a match. Each of its rounds is a game of two. */

#include "kmsnake/base/board.h"

#define MATCH_ROUNDS_TO_WIN 3
#define MATCH_ROUNDS_MAX 7

struct match {
	int wins[PLAYERS_MAX];
	int rounds; /* finished, drawn ones too */
};

/* `winner` is -1 for a draw. */
void match_count_round(struct match *match, int winner);

bool match_is_over(const struct match *match);

/* The player with more wins, once it is over; else -1. */
int match_winner(const struct match *match);

#endif
