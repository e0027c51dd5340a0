/* The end of a game, won or lost, and of a match. */

#include "ui/widgets/dialog.h"
#include "ui/widgets/hints.h"

/* A top-ten game is signed first, whatever was chosen. */
static struct request leave(const struct model *model, struct request chosen)
{
	if (!model_wants_initials(model))
		return chosen;
	return (struct request){
		REQUEST_SHOW, .to = {SCREEN_INITIALS, .plays_again = chosen.kind == REQUEST_PLAY}};
}

static void list(const struct context *context, struct menu *menu)
{
	const struct model *model = context->model;
	hint_price(menu_add(menu, ENTRY_LEAD, WORD_PLAY_AGAIN, leave(model, request_again(model))),
		   model, run_people(&model->current.run));
	menu_add(menu, ENTRY_BUTTON, WORD_TITLE, leave(model, request_show(SCREEN_TITLE)));
}

static struct request take_input(const struct context *context, const struct input *input)
{
	const struct model *model = context->model;
	if (input_is_press_of(input, ACTION_BACK))
		return leave(model, request_show(SCREEN_TITLE));
	if (!input_is_press_of(input, ACTION_START))
		return request_of(REQUEST_NONE);
	bool asks_for_match = input->player && model_seats_two(model) && !model_is_match(model);
	return leave(model, asks_for_match ? request_of(REQUEST_JOIN) : request_again(model));
}

/* Of today's best, or else of tenth place, which a game that only equals it does not take. */
static struct phrase shortfall(const struct model *model)
{
	const struct game *game = &model->current.run.game;
	const struct score_table *table = &model->records.tables[game->params.rules];
	int today = model->current.todays_best_before;
	int lacking = today - game_score(game);
	if (model_is_kiosk(model) && today > 0)
		return lacking < 0
			       ? phrase_of("")
			       : phrase_counting(model_language(model),
						 lacking ? WORD_SHORT_OF_TODAY : WORD_EQUALS_TODAY,
						 lacking);
	if (model->current.place >= 0 || table->count < SCORES_MAX)
		return phrase_of("");
	int needed = table->entries[SCORES_MAX - 1].points +
		     rule_sets[game->params.rules].points_per_food;
	return phrase_counting(model_language(model), WORD_SHORT_OF_TENTH,
			       needed - game_score(game));
}

static struct phrase cause_of(const struct game *game, enum language language)
{
	static const enum word causes[FATE_COUNT] = {
		[FATE_WALL] = WORD_YOU_HIT_WALL,
		[FATE_SELF] = WORD_YOU_HIT_SELF,
		[FATE_WON] = WORD_YOU_FILLED_BOARD,
	};
	enum fate fate = game->snakes[0].fate;
	if (!game->maze)
		return phrase_of_word(language, causes[fate]);
	if (fate == FATE_WON)
		return phrase_of_word(language, WORD_YOU_CLEARED_MAZES);
	struct phrase maze = phrase_counting(language, WORD_MAZE_IS, game->maze);
	return phrase_fill(phrase_fill(phrase_of("{}\n{}"), maze.text),
			   word_text(language, causes[fate]));
}

static struct dialog dialog_of_game(const struct model *model, enum language language)
{
	const struct current_game *current = &model->current;
	enum fate fate = current->run.game.snakes[0].fate;
	enum word praise = current->place < 0 ? WORD_NONE : WORD_PLACE;
	if (current->place == 0)
		praise = WORD_NEW_BEST;
	else if (model_is_kiosk(model) &&
		 game_score(&current->run.game) > current->todays_best_before)
		praise = WORD_BEST_TODAY;
	return (struct dialog){
		.heading =
			phrase_of_word(language, fate == FATE_WON ? WORD_YOU_WIN : WORD_GAME_OVER),
		.line = cause_of(&current->run.game, language),
		.praise = phrase_counting(language, praise, current->place + 1),
		.remark = shortfall(model),
	};
}

static struct dialog dialog_of_match(const struct current_game *current, enum language language)
{
	const struct run *run = &current->run;
	int winner = match_winner(&current->match);
	enum word heading = WORD_GAME_OVER;
	enum word verdict = winner < 0 ? WORD_DRAW : WORD_PLAYER_WINS;
	if (winner >= 0 && run_has_computer(run)) {
		bool has_won = winner == run_lone_person(run);
		heading = has_won ? WORD_YOU_WIN : WORD_GAME_OVER;
		verdict = has_won ? WORD_NONE : WORD_COMPUTER_WINS;
	}
	enum word cause = game_bell_has_rung(&run->game) ? WORD_TIME_IS_UP : WORD_NONE;
	if (winner < 0 || current->match.wins[winner] < MATCH_ROUNDS_TO_WIN)
		cause = WORD_ROUNDS_ARE_UP;
	return (struct dialog){
		.heading = phrase_of_word(language, heading),
		.line = phrase_of_word(language, cause),
		.praise = phrase_counting(language, verdict, winner + 1),
	};
}

static void draw(const struct context *context, const struct layout *layout)
{
	const struct model *model = context->model;
	struct dialog dialog = model_is_match(model)
				       ? dialog_of_match(&model->current, layout->language)
				       : dialog_of_game(model, layout->language);
	dialog_draw(context, layout, &dialog);
}

const struct screen screen_over = {.enter = dialog_enter,
				   .timer = dialog_timer,
				   .input = take_input,
				   .list = list,
				   .draw = draw};
const struct screen screen_won = {.enter = dialog_enter,
				  .timer = dialog_timer,
				  .input = take_input,
				  .list = list,
				  .draw = draw};
