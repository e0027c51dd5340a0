#ifndef KMSNAKE_STORE_RECORDS_H
#define KMSNAKE_STORE_RECORDS_H

/* What the machine remembers besides its settings. */

#include <stdbool.h>
#include <stdint.h>

#include "kmsnake/game/game.h"

#define SCORES_MAX 10
#define INITIALS_LENGTH 3
#define CREDITS_MAX 9999
#define MACHINE_ID_SIZE 9
#define UNKNOWN_SIZE 16384

struct score {
	char initials[INITIALS_LENGTH + 1]; /* A to Z, or "" if none were given */
	int points;
	int length;
	struct game_params params; /* with no mazes: the board has the walls */
	enum fate fate;
	struct board board; /* the head faces what it ran into */
	int maze;           /* its number, or 0 */
};

struct score_table {
	int count;
	struct score entries[SCORES_MAX]; /* the best first; of equals, the older */
};

struct bookkeeping {
	int64_t games; /* matches too */
	int64_t coins;
	int64_t scored_games, points; /* for the mean score */
	int64_t played_ms, switched_on_ms;
	int64_t service_credits; /* added in the menu */
};

struct wallet {
	int credits;
	int coins; /* toward the next credit */
};

/* What became of a state that was damaged. */
enum state_loss {
	LOSS_NONE,
	LOSS_RESCUED, /* a copy was found, which may be old */
	LOSS_TOTAL,
};

struct records {
	struct score_table tables[RULES_COUNT];
	struct wallet wallet;
	char last_initials[INITIALS_LENGTH + 1];
	struct bookkeeping books;

	/* No reset lowers these. */
	int64_t earlier_coins; /* that have left the books: see records_coins_ever() */
	int64_t unguarded_ms;  /* switched on as a kiosk with no PIN */
	int64_t save_number;

	char id[MACHINE_ID_SIZE];    /* random; it names the machine's backups */
	enum state_loss unseen_loss; /* until the operator has opened Status */
	char unknown[UNKNOWN_SIZE];  /* lines of the state file that only a later version can use */
};

/* As on a cabinet's mechanical meter. */
static inline int64_t records_coins_ever(const struct records *records)
{
	return records->earlier_coins + records->books.coins;
}

/* The entry, with no initials, for a finished one-player game. */
struct score score_of_game(const struct game *game);

/* Enters a finished game in the books and its table. Returns its place there, or -1. */
int records_count_game(struct records *records, const struct game *game);

double bookkeeping_mean_score(const struct bookkeeping *books);
int64_t bookkeeping_mean_game_ms(const struct bookkeeping *books);

/* As shown in a table: dashes if none were given. */
const char *score_initials(const struct score *score);

bool score_table_takes(const struct score_table *table, int points);

/* Returns the entry's place, from 0, or -1 if it makes none. */
int score_table_add(struct score_table *table, const struct score *score);
void score_table_delete(struct score_table *table, int place);
int score_table_best(const struct score_table *table);

bool initials_are_offensive(const char *initials);

#endif
