#include "kmsnake/store/records.h"

#include <string.h>

#include "scan.h"

struct score score_of_game(const struct game *game)
{
	struct score score = {
		.points = game_score(game),
		.length = game->snakes[0].length,
		.params = game->params,
		.fate = game->snakes[0].fate,
		.board = game->board,
		.maze = game->maze,
	};
	score.params.mazes = NULL;
	return score;
}

int records_count_game(struct records *records, const struct game *game)
{
	if (game->params.players > 1)
		return -1;
	struct score score = score_of_game(game);
	records->books.scored_games++;
	records->books.points += score.points;
	return score_table_add(&records->tables[game->params.rules], &score);
}

double bookkeeping_mean_score(const struct bookkeeping *books)
{
	return books->scored_games ? (double)books->points / (double)books->scored_games : 0;
}

int64_t bookkeeping_mean_game_ms(const struct bookkeeping *books)
{
	return books->games ? books->played_ms / books->games : 0;
}

const char *score_initials(const struct score *score)
{
	return score->initials[0] ? score->initials : "---";
}

bool score_table_takes(const struct score_table *table, int points)
{
	return points > (table->count == SCORES_MAX ? table->entries[SCORES_MAX - 1].points : 0);
}

int score_table_add(struct score_table *table, const struct score *score)
{
	if (!score_table_takes(table, score->points))
		return -1;
	int place = 0;
	while (place < table->count && table->entries[place].points >= score->points)
		place++;
	table->count = min_int(table->count + 1, SCORES_MAX);
	struct score *entry = &table->entries[place];
	memmove(entry + 1, entry, (size_t)(table->count - 1 - place) * sizeof(*entry));
	*entry = *score;
	return place;
}

void score_table_delete(struct score_table *table, int place)
{
	if (place < 0 || place >= table->count)
		return;
	table->count--;
	struct score *entry = &table->entries[place];
	memmove(entry, entry + 1, (size_t)(table->count - place) * sizeof(*entry));
	table->entries[table->count] = (struct score){0};
}

int score_table_best(const struct score_table *table)
{
	return table->count ? table->entries[0].points : 0;
}

bool initials_are_offensive(const char *initials)
{
	static const char *const refused[] = {
		"ASS", "CNT", "COK", "CUM", "DIK", "FAG", "FCK", "FUC", "FUK", "FUX", "JAP", "JIZ",
		"KKK", "KYS", "NGR", "NIG", "NZI", "SEX", "SHT", "TIT", "TWT", "WOG", "WTF", NULL,
	};
	return word_index(refused, initials) >= 0;
}
