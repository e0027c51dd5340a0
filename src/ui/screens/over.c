/* The end of a game, won or lost, and of a match. */

#include "ui/widgets/dialog.h"
#include "ui/widgets/status.h"

enum {
	ENTRY_AGAIN = ENTRY_OWN,
	ENTRY_TITLE,
};

static void list(const struct ui *ui, const struct model *model, struct menu *menu)
{
	(void)ui;
	status_price(menu_add(menu, ENTRY_AGAIN, ENTRY_LEAD, WORD_PLAY_AGAIN), model,
		     model->session.run.game.params.players);
	menu_add(menu, ENTRY_TITLE, ENTRY_BUTTON, WORD_TITLE);
}

/* A top-ten game is signed first, whatever was chosen. */
static struct request leave(const struct model *model, struct request chosen)
{
	bool signs = model->session.place >= 0 && model_setting(model, SETTING_INITIALS);
	return signs ? request_show(SCREEN_INITIALS, 0) : chosen;
}

static struct request take_input(struct ui *ui, const struct model *model,
				 const struct input *input)
{
	(void)ui;
	if (input_is_press_of(input, ACTION_BACK))
		return leave(model, request_show(SCREEN_TITLE, 0));
	if (!input_is_press_of(input, ACTION_START))
		return request_of(REQUEST_NONE);
	bool asks_for_match = input->player && model_offers_match(model) && !model_is_match(model);
	return leave(model, asks_for_match ? request_of(REQUEST_JOIN) : request_again(model));
}

static struct request take_pick(struct ui *ui, const struct model *model, struct menu_pick pick)
{
	(void)ui;
	return leave(model,
		     pick.id == ENTRY_AGAIN ? request_again(model) : request_show(SCREEN_TITLE, 0));
}

static struct dialog dialog_of_game(const struct session *session, enum language language)
{
	static const enum word causes[FATE_COUNT] = {
		[FATE_WALL] = WORD_YOU_HIT_WALL,
		[FATE_SELF] = WORD_YOU_HIT_SELF,
		[FATE_WON] = WORD_YOU_FILLED_BOARD,
	};
	enum fate fate = session->run.game.snakes[0].fate;
	enum word praise = session->place == 0 ? WORD_NEW_BEST : WORD_PLACE;
	return (struct dialog){
		.heading =
			phrase_of_word(language, fate == FATE_WON ? WORD_YOU_WIN : WORD_GAME_OVER),
		.line = phrase_of_word(language, causes[fate]),
		.praise = phrase_counting(language, session->place < 0 ? WORD_NONE : praise,
					  session->place + 1),
		.is_result = true,
	};
}

static void draw(const struct ui *ui, const struct model *model, const struct layout *layout,
		 const struct menu *menu)
{
	struct dialog dialog = dialog_of_game(&model->session, layout->language);
	if (model_is_match(model))
		dialog = (struct dialog){
			.heading = phrase_of_word(layout->language, WORD_GAME_OVER),
			.praise = phrase_counting(layout->language, WORD_PLAYER_WINS,
						  model_match_winner(model) + 1),
		};
	dialog_draw(ui, model, layout, menu, &dialog);
}

#define RESULT_SCREEN(screen_name)                                                                 \
	{                                                                                          \
		.name = (screen_name), .traits = SCREEN_RESULT, .input = take_input, .menu = list, \
		.pick = take_pick, .draw = draw,                                                   \
	}

const struct screen screen_over = RESULT_SCREEN("over");
const struct screen screen_won = RESULT_SCREEN("won");
