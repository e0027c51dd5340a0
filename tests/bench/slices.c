/* The work that is done in slices: the search for the way out, and the check of a replay. */

#include <stdio.h>
#include <time.h>

#include "../support/greedy_bot.h"
#include "../support/random_game.h"
#include "kmsnake/game/way_out.h"
#include "kmsnake/store/record_replay.h"

#define GAMES 1000
#define LONG_ONE_IN 10
#define STEPS_MAX 20000 /* it goes round in a circle */

static struct run run;
static long long slowest_us;

static long long cpu_microseconds(void)
{
	struct timespec time;
	clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
	return time.tv_sec * 1000000LL + time.tv_nsec / 1000;
}

/* The autopilot plays the start of some games, so that the bot dies on a crowded board too. */
static bool play_to_death(int round, struct random *random)
{
	static struct autopilot pilot;
	int pilot_until = round % LONG_ONE_IN ? 0 : 50 + random_below(random, 300);
	bool wrap = random_below(random, 2);
	struct game game = game_new(game_params_of(RULES_CLASSIC, wrap, 1), random_next(random));
	autopilot_init(&pilot);
	for (run.history.count = 0; !game_is_over(&game) && game.steps < STEPS_MAX;) {
		enum direction way = game.snakes[0].length < pilot_until
					     ? autopilot_choose(&pilot, &game.board, wrap)
					     : greedy_bot_choose(&game, random);
		history_add(&run.history, &game, way);
		game = game_step(game_turn(game, 0, way));
	}
	return game_is_over(&game);
}

static void note_slice(long long began)
{
	long long took = cpu_microseconds() - began;
	slowest_us = took > slowest_us ? took : slowest_us;
}

static void search(struct random *random)
{
	static struct way_out way_out;
	int found = 0;
	int most_slices = 0;
	for (int deaths = 0, round = 0; deaths < GAMES; round++) {
		if (!play_to_death(round, random))
			continue;
		deaths++;
		int slices = 0;
		for (way_out_begin(&way_out, &run.history); way_out.result == SEARCH_GOES_ON;
		     slices++) {
			long long began = cpu_microseconds();
			way_out_search(&way_out, &run.history);
			note_slice(began);
		}
		found += way_out.result == SEARCH_FOUND;
		most_slices = max_int(most_slices, slices);
	}
	printf("found_percent=%.1f most_slices=%d search_us=%lld\n", 100.0 * found / GAMES,
	       most_slices, slowest_us);
}

static void check(struct random *random)
{
	static struct record_replay record;
	static struct score_table table = {.count = 1};
	int dropped = 0;
	slowest_us = 0;
	for (int games = 0; games < GAMES * RULES_COUNT;) {
		random_game_play(&run, (enum rules)(games % RULES_COUNT),
				 10 << games / RULES_COUNT % 5, random);
		if (run.replay.move_count == 0)
			continue;
		games++;
		table.entries[0] = score_of_game(&run.game);
		for (record_replay_set(&record, &run.replay); record_replay_has_work(&record);) {
			long long began = cpu_microseconds();
			record_replay_work(&record, &table);
			note_slice(began);
		}
		dropped += record.stage != REPLAY_READY;
	}
	printf("dropped=%d check_us=%lld\n", dropped, slowest_us);
}

int main(void)
{
	struct random random = {1};
	search(&random);
	check(&random);
	return 0;
}
