/* Plays the computer's levels against one another, and says whether they rank as they should. */

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "kmsnake/game/computer.h"
#include "kmsnake/game/match.h"
#include "support/greedy_bot.h"

#define WINS_PERCENT_MIN 60 /* of decided rounds, for the higher level */
#define DRAWS_PERCENT_LIMIT 25
#define MATCHES_PERCENT_MIN 90 /* that the computer wins against a player who only circles */
#define GREEDY_PERCENT_MIN 50  /* of all its rounds against level 1, that the greedy bot wins */
#define TIMINGS_MAX 3
#define EXIT_USAGE 2

static const char usage[] =
	"usage: computer ROUNDS SEED\n"
	"Plays ROUNDS rounds, with seeds from SEED upward, for each pairing of levels, in both\n"
	"seats, with walls and with wrap. Prints each seat's wins, the draws, and the CPU time of\n"
	"the slowest move. Exits with 1 if a level wins too seldom, or the best draws too often.\n"
	"Then it plays as many matches against a player who only circles, and as many rounds of\n"
	"level 1 against a bot that takes the safe cell nearest the food.\n";

static const int pairings[][PLAYERS_MAX] = {{2, 1}, {1, 2}, {3, 2}, {2, 3}, {3, 3}};

/* A move that seems the slowest yet is timed again, since an interrupt may have been to blame. */
static enum direction choose_timed(struct computer *computer, const struct game *game, int player,
				   int64_t *worst_us)
{
	const struct computer before = *computer;
	enum direction way;
	int64_t best_us = INT64_MAX;
	int timings = 0;
	do {
		*computer = before;
		clock_t start = clock();
		way = computer_choose(computer, &game->board, game->params.wrap, player);
		best_us = time_earlier(best_us,
				       (clock() - start) * INT64_C(1000000) / CLOCKS_PER_SEC);
	} while (best_us > *worst_us && ++timings < TIMINGS_MAX);
	*worst_us = time_later(*worst_us, best_us);
	return way;
}

static int play_round(const int levels[PLAYERS_MAX], bool wrap, uint64_t seed, int64_t *worst_us)
{
	struct game game = game_new(game_params_of(RULES_CLASSIC, wrap, PLAYERS_MAX), seed);
	struct random seeds = {~seed};
	struct computer computers[PLAYERS_MAX];
	for (int player = 0; player < PLAYERS_MAX; player++)
		computers[player] = (struct computer){levels[player], {random_next(&seeds)}};
	while (!game_is_over(&game)) {
		for (int player = 0; player < PLAYERS_MAX; player++)
			game = game_turn(game, player,
					 choose_timed(&computers[player], &game, player, worst_us));
		game = game_step(game);
	}
	return game_winner(&game);
}

static bool play_pairing(const int levels[PLAYERS_MAX], bool wrap, int rounds, uint64_t seed,
			 int64_t *worst_us)
{
	int wins[PLAYERS_MAX] = {0};
	for (int round = 0; round < rounds; round++) {
		int winner = play_round(levels, wrap, seed++, worst_us);
		if (winner >= 0)
			wins[winner]++;
	}
	int decided = wins[0] + wins[1];
	bool is_met = levels[0] == levels[1]
			      ? 100 * (rounds - decided) < DRAWS_PERCENT_LIMIT * rounds
			      : decided && 100 * wins[levels[1] > levels[0]] >=
						   WINS_PERCENT_MIN * decided;
	printf("%-5s  level %d against %d: %4d to %4d, %4d drawn%s\n", wrap ? "wrap" : "walls",
	       levels[0], levels[1], wins[0], wins[1], rounds - decided, is_met ? "" : "  MISSED");
	return is_met;
}

static enum direction circle(const struct game *game, int player, struct random *random)
{
	(void)random;
	return (game->snakes[player].heading + 1) % DIRECTION_COUNT;
}

/* The bot steers the first snake of the game that it is shown. */
static enum direction be_greedy(const struct game *game, int player, struct random *random)
{
	struct game seen = *game;
	seen.snakes[0] = game->snakes[player];
	return greedy_bot_choose(&seen, random);
}

struct challenger {
	enum direction (*choose)(const struct game *game, int player, struct random *random);
	int seat;
	bool wrap;
	struct random random;
};

static int play_challenger(struct challenger *bot, struct computer *computer)
{
	struct game game = game_new(game_params_of(RULES_CLASSIC, bot->wrap, PLAYERS_MAX),
				    random_next(&bot->random));
	while (!game_is_over(&game)) {
		game = game_turn(game, bot->seat, bot->choose(&game, bot->seat, &bot->random));
		game = game_turn(game, !bot->seat,
				 computer_choose(computer, &game.board, bot->wrap, !bot->seat));
		game = game_step(game);
	}
	return game_winner(&game);
}

static bool play_challengers(int seat, bool wrap, int count, uint64_t seed)
{
	int matches = 0;
	int rounds = 0;
	for (int i = 0; i < count; i++, seed++) {
		struct challenger bot = {circle, seat, wrap, {seed}};
		struct computer computer = {1, {~seed}};
		struct match match = {0};
		while (!match_is_over(&match)) {
			int winner = play_challenger(&bot, &computer);
			match_count_round(&match, winner);
			computer_adapt(&computer, !seat, winner);
		}
		matches += match_winner(&match) == !seat;
		bot.choose = be_greedy;
		computer.level = 1;
		rounds += play_challenger(&bot, &computer) == seat;
	}
	bool is_met = 100 * matches >= MATCHES_PERCENT_MIN * count &&
		      100 * rounds >= GREEDY_PERCENT_MIN * count;
	printf("%-5s  seat %d: a circling player loses %4d matches, the greedy bot wins %4d rounds%s\n",
	       wrap ? "wrap" : "walls", seat + 1, matches, rounds, is_met ? "" : "  MISSED");
	return is_met;
}

/* From 0 to a billion, or -1. */
static int parse_number(const char *text)
{
	char *end;
	long long number = strtoll(text, &end, 10);
	return *text && !*end && number >= 0 && number <= 1000000000 ? (int)number : -1;
}

int main(int argc, char **argv)
{
	int rounds = argc == 3 ? parse_number(argv[1]) : -1;
	int seed = argc == 3 ? parse_number(argv[2]) : -1;
	if (rounds < 1 || rounds > 1000000 || seed < 0) {
		fputs(usage, stderr);
		return EXIT_USAGE;
	}
	int64_t worst_us = 0;
	bool all_met = true;
	for (int wrap = 0; wrap < 2; wrap++)
		for (int i = 0; i < COUNT_OF(pairings); i++)
			all_met &=
				play_pairing(pairings[i], wrap, rounds, (uint64_t)seed, &worst_us);
	for (int wrap = 0; wrap < 2; wrap++)
		for (int seat = 0; seat < PLAYERS_MAX; seat++)
			all_met &= play_challengers(seat, wrap, rounds, (uint64_t)seed);
	printf("worst_us=%" PRId64 "\n", worst_us);
	return all_met ? EXIT_SUCCESS : EXIT_FAILURE;
}
