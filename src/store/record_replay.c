#include "kmsnake/store/record_replay.h"

#include <string.h>

#define STEPS_OF_SLICE 400

void record_replay_drop(struct record_replay *record)
{
	record->stage = REPLAY_NONE;
	record->replay.move_count = 0;
}

void record_replay_set(struct record_replay *record, const struct replay *replay)
{
	record_replay_drop(record);
	if (!replay_is_whole(replay))
		return;
	replay_copy(&record->replay, replay);
	record->cursor = replay_start(replay);
	record->stage = REPLAY_CHECKING;
}

static bool ends_in(const struct game *game, const struct score *score)
{
	const struct board *board = &score->board;
	return game_score(game) == score->points && game->maze == score->maze &&
	       game->params.wrap == score->params.wrap && game->board.width == board->width &&
	       game->board.height == board->height &&
	       memcmp(game->board.cells, board->cells, (size_t)board_cell_count(board)) == 0;
}

static void check_step(struct record_replay *record, const struct score_table *table)
{
	struct replay_cursor *cursor = &record->cursor;
	if (replay_step(&record->replay, cursor))
		return;
	if (table->count == 0 || cursor->move < record->replay.move_count ||
	    !ends_in(&cursor->game, &table->entries[0])) {
		/* The owner may be trying other mazes, or their directory may be missing. */
		if (table->count > 0 && record->replay.params.mazes)
			record->stage = REPLAY_SHELVED;
		else
			record_replay_drop(record);
		return;
	}
	record->ms = cursor->ms;
	*cursor = replay_start(&record->replay);
	record->stage = REPLAY_SEEKING;
}

static void seek_step(struct record_replay *record)
{
	if (record->ms - record->cursor.ms > REPLAY_ENDING_SECONDS * SECOND_MS)
		replay_step(&record->replay, &record->cursor);
	else
		record->stage = REPLAY_READY;
}

void record_replay_work(struct record_replay *record, const struct score_table *table)
{
	for (int steps = 0; steps < STEPS_OF_SLICE && record_replay_has_work(record); steps++) {
		if (record->stage == REPLAY_CHECKING)
			check_step(record, table);
		else
			seek_step(record);
	}
}
