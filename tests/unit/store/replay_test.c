#include <criterion/criterion.h>
#include <string.h>

#include "kmsnake/store/record_replay.h"
#include "kmsnake/store/replay_format.h"
#include "store/score_line.h"
#include "support/random_game.h"

static struct run run;
static struct score_table table;
static struct record_replay record;
static struct replay loaded;
static char bytes[REPLAY_FILE_SIZE_MAX + 1];

/* Both the score and the replay go through their files. */
static void play_and_save(enum rules rules, int care, struct random *random)
{
	random_game_play(&run, rules, care, random);
	char line[SCORE_LINE_SIZE];
	struct score score = score_of_game(&run.game);
	score_line_format(&score, line);
	table.count = score_line_parse(&table.entries[0], rules, line);
	loaded.move_count = 0;
	replay_parse(&loaded, rules, bytes, replay_format(&run.replay, bytes));
}

static bool is_kept(void)
{
	for (record_replay_set(&record, &loaded); record_replay_has_work(&record);)
		record_replay_work(&record, &table);
	return record.stage == REPLAY_READY;
}

Test(replay, ends_in_its_stored_board_for_random_games_under_each_set_of_rules)
{
	struct random random = {1};
	for (enum rules rules = 0; rules < RULES_COUNT; rules++) {
		int fates[FATE_COUNT] = {0};
		int cleared = 0;
		for (int game = 0; game < 250;) {
			play_and_save(rules, game % 100 ? 6 : 200, &random);
			if (run.replay.move_count == 0)
				continue;
			if (!is_kept())
				cr_assert_fail("%s, game %d", rule_sets[rules].key, game);
			fates[run.game.snakes[0].fate]++;
			cleared += run.game.maze > 1;
			game++;
		}
		cr_assert(fates[FATE_SELF] && fates[FATE_ABANDONED]);
		cr_assert_eq(cleared > 0, rules == RULES_MAZE);
	}
}

Test(replay, its_ending_is_the_last_20_seconds)
{
	play_and_save(RULES_STEADY, 1000, &(struct random){1});
	cr_assert(is_kept());
	cr_assert_eq(record.ms, loaded.move_count * 150);
	cr_assert_gt(record.cursor.move, 0);
	cr_assert_eq(loaded.move_count - record.cursor.move, 20000 / 150);
}

Test(replay, one_that_ends_elsewhere_is_dropped)
{
	play_and_save(RULES_CLASSIC, 1000, &(struct random){1});
	struct replay good = loaded;
	loaded.seed++;
	cr_assert_not(is_kept());
	cr_assert_eq(record.replay.move_count, 0);
	loaded = good;
	loaded.move_count -= 2;
	cr_assert_not(is_kept());
	loaded = good;
	replay_add(&loaded, DIRECTION_UP);
	cr_assert_not(is_kept(), "a move after the crash");
	loaded = good;
	cr_assert(is_kept());
	table.entries[0].points++;
	cr_assert_not(is_kept());
	table.entries[0].points--;
	table.count = 0;
	cr_assert_not(is_kept());
}

Test(replay, that_of_maze_is_kept_unshown_under_other_mazes_for_as_long_as_its_entry)
{
	play_and_save(RULES_MAZE, 1000, &(struct random){1});
	cr_assert(is_kept());
	static struct maze_set others;
	others = (struct maze_set){1, &built_in_mazes.mazes[15]};
	loaded.params.mazes = &others;
	cr_assert_not(is_kept());
	cr_assert_eq(record.replay.move_count, loaded.move_count);
	table.count = 0;
	cr_assert_not(is_kept());
	cr_assert_eq(record.replay.move_count, 0);
}

Test(replay, a_game_too_long_to_log_has_none)
{
	replay_init(&loaded, game_params_of(RULES_CLASSIC, true, 1), 1);
	for (int i = 0; i < REPLAY_MOVES_MAX; i++)
		replay_add(&loaded, DIRECTION_LEFT);
	cr_assert(replay_parse(&run.replay, RULES_CLASSIC, bytes, replay_format(&loaded, bytes)));
	cr_assert_eq(replay_move(&run.replay, REPLAY_MOVES_MAX - 1), DIRECTION_LEFT);
	replay_add(&loaded, DIRECTION_LEFT);
	record_replay_set(&record, &loaded);
	cr_assert_eq(record.stage, REPLAY_NONE);
}

Test(replay, its_file_is_as_the_manual_gives_it_and_no_other_is_read)
{
	const char file[] = "kmsnake\1\1\x08\7\6\5\4\3\2\x81\5\0\0\0\xe4\1";
	size_t size = sizeof file - 1;
	cr_assert(replay_parse(&loaded, RULES_STEADY, file, size));
	cr_assert(loaded.params.wrap);
	cr_assert_eq(loaded.seed, 0x8102030405060708);
	cr_assert_eq(loaded.move_count, 5);
	for (int i = 0; i < 5; i++)
		cr_assert_eq(replay_move(&loaded, i), i < 4 ? (enum direction)i : DIRECTION_RIGHT);
	cr_assert_eq(replay_format(&loaded, bytes), size);
	cr_assert_arr_eq(bytes, file, size);

	for (size_t other = 0; other <= size + 1; other++)
		cr_assert_eq(replay_parse(&loaded, RULES_STEADY, file, other), other == size);
	static const int checked[] = {0, 7, 8, 17, 20};
	for (int i = 0; i < COUNT_OF(checked); i++) {
		memcpy(bytes, file, size);
		bytes[checked[i]] = 2;
		cr_assert_not(replay_parse(&loaded, RULES_STEADY, bytes, size), "%d", checked[i]);
	}
}
