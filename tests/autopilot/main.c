/* Plays seeded games with the autopilot, and reports on them in one line. */

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "../support/random_maze.h"
#include "kmsnake/game/autopilot.h"
#include "kmsnake/game/game.h"
#include "kmsnake/store/maze_file.h"

#define GAMES_MAX 1000000
#define TIMINGS_MAX 3
#define EXIT_USAGE 2

static const char usage[] =
	"usage: autopilot SIZE GAMES SEED [wrap] [--maze FILE | --random-mazes]\n"
	"Plays GAMES games on a SIZE by SIZE board, with seeds from SEED upward, and prints the\n"
	"mean moves to win, the games lost, and the CPU time of the slowest move. With\n"
	"a SIZE of 20, the board may have the walls of FILE, or of a random maze for each seed.\n";

struct tally {
	uint64_t won, moves;
	int64_t worst_ns;
};

/* CPU time, so that other work on the machine is left out. */
static int64_t cpu_ns(void)
{
	struct timespec now;
	clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
	return now.tv_sec * INT64_C(1000000000) + now.tv_nsec;
}

/* Interrupts, and a virtual machine's pauses, are charged to the thread too. So a move that seems
 * the slowest yet is made again from the same state, and its best time counts. */
static enum direction choose_timed(struct autopilot *pilot, const struct game *game,
				   int64_t *worst_ns)
{
	const struct autopilot before = *pilot;
	int64_t best_ns = INT64_MAX;
	for (int timings = 1;; timings++) {
		int64_t start = cpu_ns();
		enum direction way = autopilot_choose(pilot, &game->board, game->params.wrap);
		best_ns = time_earlier(best_ns, cpu_ns() - start);
		if (best_ns <= *worst_ns || timings == TIMINGS_MAX) {
			*worst_ns = time_later(*worst_ns, best_ns);
			return way;
		}
		*pilot = before;
	}
}

static void play(struct game_params params, uint64_t seed, struct tally *tally)
{
	struct game game = game_new(params, seed);
	struct autopilot pilot;
	autopilot_init(&pilot);
	int cells = params.size.x * params.size.y;
	while (!game_is_over(&game) && game.steps < cells * cells)
		game = game_step(game_turn(game, 0, choose_timed(&pilot, &game, &tally->worst_ns)));
	if (game.snakes[0].fate == FATE_WON) {
		tally->won++;
		tally->moves += (uint64_t)game.steps;
	}
}

static _Noreturn void refuse(const char *rule, const char *given)
{
	fprintf(stderr, "autopilot: %s, not \"%s\"\n%s", rule, given, usage);
	exit(EXIT_USAGE);
}

static uint64_t parse_number(const char *text, uint64_t low, uint64_t high, const char *rule)
{
	char *end;
	errno = 0;
	uint64_t value = strtoull(text, &end, 10);
	if (!isdigit((unsigned char)*text) || *end || errno || value < low || value > high)
		refuse(rule, text);
	return value;
}

static void read_maze(struct maze *maze, const char *path)
{
	char bytes[MAZE_FILE_SIZE_MAX + 1];
	FILE *file = fopen(path, "rb");
	size_t size = file ? fread(bytes, 1, sizeof bytes, file) : 0;
	if (!file || ferror(file)) {
		fprintf(stderr, "autopilot: cannot read %s: %s\n", path, strerror(errno));
		exit(EXIT_USAGE);
	}
	fclose(file);
	struct maze_fault fault = maze_parse(maze, bytes, size);
	if (fault.cause) {
		char text[MAZE_FAULT_TEXT_SIZE];
		fprintf(stderr, "autopilot: %s:%d: %s\n", path, fault.line,
			maze_fault_text(fault, text));
		exit(EXIT_USAGE);
	}
}

int main(int argc, char **argv)
{
	const char *maze_path = NULL;
	if (argc > 2 && strcmp(argv[argc - 2], "--maze") == 0) {
		maze_path = argv[argc - 1];
		argc -= 2;
	}
	bool has_random_mazes = !maze_path && strcmp(argv[argc - 1], "--random-mazes") == 0;
	argc -= has_random_mazes;
	if (argc != 4 && argc != 5) {
		fputs(usage, stderr);
		return EXIT_USAGE;
	}
	const char *size_rule = "SIZE must be an even number from 4 to 30";
	int size = (int)parse_number(argv[1], BOARD_SIDE_MIN, BOARD_SIDE_MAX, size_rule);
	if (size % 2)
		refuse(size_rule, argv[1]);
	uint64_t games =
		parse_number(argv[2], 1, GAMES_MAX, "GAMES must be a number from 1 to 1000000");
	uint64_t seed =
		parse_number(argv[3], 0, UINT64_MAX, "SEED must be a number from 0 to 2^64 - 1");
	bool wrap = argc == 5;
	if (wrap && strcmp(argv[4], "wrap") != 0)
		refuse("only \"wrap\" and then a maze may follow SEED", argv[4]);

	struct game_params params = {.size = {size, size}, .players = 1, .wrap = wrap};
	struct maze maze;
	struct maze_set only = {1, &maze};
	params.mazes = maze_path || has_random_mazes ? &only : NULL;
	if (params.mazes && size != GAME_SIDE)
		refuse("SIZE must be 20 for a maze", argv[1]);
	if (maze_path)
		read_maze(&maze, maze_path);
	struct tally tally = {0};
	for (uint64_t i = 0; i < games; i++) {
		if (has_random_mazes)
			maze = random_maze(seed + i);
		play(params, seed + i, &tally);
	}
	printf("moves=%" PRIu64 " lost=%" PRIu64 " worst_us=%" PRId64 "\n",
	       tally.won ? (tally.moves + tally.won / 2) / tally.won : 0, games - tally.won,
	       (tally.worst_ns + 999) / 1000);
	return tally.won == games ? EXIT_SUCCESS : EXIT_FAILURE;
}
