#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

#include "runner/machine.h"
#include "runner/proofread.h"

static struct machine *challenge(void)
{
	struct machine *machine = machine_create();
	cr_assert(machine_set(machine, "kiosk", "on"));
	machine_key(machine, KEY_2);
	machine_key(machine, KEY_LEFT);
	machine_key(machine, KEY_LEFTCTRL);
	cr_assert_eq(machine->app.model.current.run.seats[1].kind, SEAT_COMPUTER);
	return machine;
}

/* The person plays one step as well as the best computer would, by the keys. */
static void play_step(struct machine *machine, struct computer *person)
{
	const struct run *run = &machine->app.model.current.run;
	if (run->phase == PHASE_MOVING) {
		enum direction way = computer_choose(person, &run->game.board, false, 0);
		machine_key(machine, machine_key_for(machine, (enum action)way));
	}
	machine_wait(machine, run->due - machine->now);
}

static int count_texts(struct machine *machine, const char *text)
{
	const struct scene *scene = app_scene(&machine->app);
	int count = 0;
	for (const struct item *item = scene->items; item < scene->items + scene->count; item++)
		count += item->kind == ITEM_TEXT && strcmp(item->text, text) == 0;
	return count;
}

Test(versus, a_good_player_meets_every_level_and_the_next_match_starts_at_the_first)
{
	struct machine *machine = challenge();
	const struct current_game *current = &machine->app.model.current;
	struct computer person = {COMPUTER_LEVELS, {1}};
	unsigned levels_met = 0;
	while (current->run.phase != PHASE_OVER) {
		levels_met |= 1U << current->run.computer.level;
		play_step(machine, &person);
	}
	cr_assert_eq(levels_met, 2 | 4 | 8);
	cr_assert_eq(match_winner(&current->match), 0);
	machine_wait(machine, RESULT_WAIT_MS);
	cr_assert_eq(count_texts(machine, "You win!"), 1);
	machine_key(machine, KEY_1);
	cr_assert(current->run.phase == PHASE_COUNTDOWN && current->run.computer.level == 1);
	free(machine);
}

Test(versus, the_computer_steers_the_same_whatever_turn_is_remembered_or_food_is_to_come)
{
	static struct machine twin;
	struct machine *machine = challenge();
	struct run *run = &machine->app.model.current.run;
	struct run *other = &twin.app.model.current.run;
	struct computer person = {COMPUTER_LEVELS, {2}};
	run->computer.level = COMPUTER_LEVELS;
	while (run->game.steps < 150) {
		twin = *machine;
		other->game.random.state++;
		machine_key(&twin, run->game.snakes[0].heading % 2 ? KEY_UP : KEY_LEFT);
		machine_wait(&twin, other->due - twin.now);
		play_step(machine, &person);
		cr_assert(run_takes_turns(run));
		cr_assert_eq(other->game.snakes[1].heading, run->game.snakes[1].heading);
	}
	free(machine);
}

static int count_names(struct machine *machine)
{
	return count_texts(machine, "You") + count_texts(machine, "Computer · Level 1") +
	       count_texts(machine, "CPU · Level 1");
}

static const struct display_facts displays[] = {
	{.size = {240, 240}}, {.size = {1280, 720}}, {.size = {80, 24}, .cells = true}};

Test(versus, wherever_the_heads_are_the_countdown_names_both_and_nothing_overlaps)
{
	for (int i = 0; i < COUNT_OF(displays); i++) {
		struct machine *machine = challenge();
		struct snake *snakes = machine->app.model.current.run.game.snakes;
		struct random random = {3};
		machine_show(machine, displays[i]);
		int names = count_names(machine);
		cr_assert_geq(names, PLAYERS_MAX);
		for (int trial = 0; trial < 500; trial++) {
			struct board *board = &machine->app.model.current.run.game.board;
			memset(board->cells, 0, sizeof board->cells);
			int first = random_below(&random, 400);
			int places[] = {first, (first + 1 + random_below(&random, 399)) % 400};
			for (int player = 0; player < PLAYERS_MAX; player++) {
				struct point at = {places[player] % 20, places[player] / 20};
				enum direction way = (enum direction)random_below(&random, 4);
				snakes[player] = (struct snake){at, at, way, .length = 1};
				board_set(board, at, cell_of_snake(player, way) | CELL_HEAD);
			}
			const char *fault = proofread(&machine->app);
			cr_assert_null(fault, "display %d, trial %d: %s", i, trial, fault);
			cr_assert_eq(count_names(machine), names, "display %d, trial %d", i, trial);
		}
		free(machine);
	}
}

static bool apple_is_covered(struct machine *machine, struct point apple)
{
	const struct scene *scene = app_scene(&machine->app);
	const struct item *item = scene->items;
	while (item->kind != ITEM_BOARD)
		item++;
	struct rect cells = rect_inset(item->box, item->size, item->size);
	const struct board *grid = &scene->board.grid;
	struct rect box = {cells.x + apple.x * cells.w / grid->width,
			   cells.y + apple.y * cells.h / grid->height, cells.w / grid->width,
			   cells.h / grid->height};
	for (item++; item < scene->items + scene->count; item++)
		if (item->kind == ITEM_PLATE && rect_overlaps(item->box, box))
			return true;
	return false;
}

static void try_the_apple_everywhere(struct machine *machine)
{
	struct board *board = &machine->app.model.current.run.game.board;
	struct point apple;
	cr_assert_eq(machine->app.ui.screen, SCREEN_COUNTDOWN);
	cr_assert(board_find(board, CELL_FOOD, &apple));
	for (int cell = 0; cell < board_cell_count(board); cell++) {
		if (board->cells[cell] != CELL_FREE)
			continue;
		board_set(board, apple, CELL_FREE);
		apple = board_point(board, cell);
		board_set(board, apple, CELL_FOOD);
		cr_assert_not(apple_is_covered(machine, apple), "%d,%d at a width of %d", apple.x,
			      apple.y, machine->display.size.x);
	}
}

Test(versus, no_countdown_covers_the_apple_in_a_match_alone_or_in_a_maze)
{
	for (int i = 0; i < COUNT_OF(displays); i++) {
		struct machine *machines[] = {challenge(), machine_create(), machine_create()};
		machine_set(machines[2], "rules", "maze");
		for (int m = 0; m < COUNT_OF(machines); m++) {
			if (machines[m]->app.ui.screen == SCREEN_TITLE)
				machine_key(machines[m], KEY_ENTER);
			machine_show(machines[m], displays[i]);
			try_the_apple_everywhere(machines[m]);
			free(machines[m]);
		}
	}
}
