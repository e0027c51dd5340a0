#include "kmsnake/ui/ui.h"

#include <string.h>

#include "ui/screen.h"

#define RULING 13 /* tenths of an em */

static const struct screen *const screens[SCREEN_COUNT] = {
	[SCREEN_NONE] = &screen_title,
	[SCREEN_TITLE] = &screen_title,
	[SCREEN_COUNTDOWN] = &screen_countdown,
	[SCREEN_PLAY] = &screen_play,
	[SCREEN_PAUSED] = &screen_paused,
	[SCREEN_OVER] = &screen_over,
	[SCREEN_WON] = &screen_won,
	[SCREEN_INITIALS] = &screen_initials,
	[SCREEN_SCORES] = &screen_scores,
	[SCREEN_HELP] = &screen_help,
	[SCREEN_DEMO] = &screen_demo,
	[SCREEN_JOIN] = &screen_join,
	[SCREEN_ROUND] = &screen_round,
	[SCREEN_PIN] = &screen_pin,
	[SCREEN_NEW_PIN] = &screen_new_pin,
	[SCREEN_CALIBRATE] = &screen_calibrate,
	[SCREEN_OPERATOR] = &screen_operator,
	[SCREEN_GAME_SETTINGS] = &screen_settings,
	[SCREEN_MACHINE_SETTINGS] = &screen_settings,
	[SCREEN_CONTROL_SETTINGS] = &screen_settings,
	[SCREEN_PICTURE_SETTINGS] = &screen_settings,
	[SCREEN_TRIAL] = &screen_trial,
	[SCREEN_SWITCH_TEST] = &screen_switch_test,
	[SCREEN_BINDINGS] = &screen_bindings,
	[SCREEN_BIND] = &screen_bind,
	[SCREEN_PATTERN] = &screen_pattern,
	[SCREEN_HEALTH] = &screen_health,
	[SCREEN_BOOKS] = &screen_books,
	[SCREEN_HOUSEKEEPING] = &screen_housekeeping,
	[SCREEN_DELETE_SCORE] = &screen_delete_score,
	[SCREEN_CONFIRM] = &screen_confirm,
	[SCREEN_EXIT] = &screen_exit,
};

const char *screen_name(enum screen_id screen)
{
	return screens[screen]->name;
}

bool screen_has(enum screen_id screen, unsigned traits)
{
	return screens[screen]->traits & traits;
}

static void enter(struct ui *ui, const struct model *model, enum screen_id screen, int argument,
		  int focus)
{
	enum screen_id previous = ui->screen;
	memset(ui, 0, sizeof *ui);
	ui->screen = screen;
	ui->previous = previous;
	ui->argument = argument;
	ui->entered = model->now;
	ui->timer_due = TIME_NEVER;
	ui->focus = focus;
	if (screens[screen]->enter)
		screens[screen]->enter(ui, model);
}

void ui_show(struct ui *ui, const struct model *model, enum screen_id screen, int argument)
{
	enter(ui, model, screen, argument, 0);
}

static int entry_leading_here(const struct ui *ui)
{
	if (ui->screen == SCREEN_TRIAL && ui->argument == SETTING_TOUCH_MATRIX)
		return SCREEN_CALIBRATE;
	if (ui->screen == SCREEN_TRIAL && ui->argument == SETTING_COUNT)
		return ENTRY_BACK;
	if (ui->screen == SCREEN_TRIAL || ui->screen == SCREEN_BIND)
		return ENTRY_SETTING + ui->argument;
	if (ui->screen == SCREEN_CONFIRM)
		return ENTRY_OWN + ui->argument;
	return (int)ui->screen;
}

void ui_return(struct ui *ui, const struct model *model, enum screen_id screen)
{
	/* On the title, one press always plays. */
	enter(ui, model, screen, 0, screen == SCREEN_TITLE ? 0 : entry_leading_here(ui));
}

bool ui_is_typed(const struct ui *ui, const struct model *model, const struct input *input)
{
	const struct screen *screen = screens[ui->screen];
	/* A coin counts, whatever its key would type. Only "exit" needs the cabinet's I. */
	if (input_means(input, ACTION_COIN) && ui->screen != SCREEN_EXIT)
		return false;
	return input->kind == INPUT_PRESS && input->character && screen->types &&
	       screen->types(ui, model, input->character);
}

static void list_menu(const struct ui *ui, const struct model *model, struct menu *menu)
{
	menu->language = model_language(model);
	menu->count = 0;
	if (screens[ui->screen]->menu)
		screens[ui->screen]->menu(ui, model, menu);
}

struct request ui_input(struct ui *ui, const struct model *model, const struct input *input)
{
	const struct screen *screen = screens[ui->screen];
	struct request request = {0};
	if (screen->input)
		request = screen->input(ui, model, input);
	if (request.kind != REQUEST_NONE)
		return request;

	struct menu menu;
	list_menu(ui, model, &menu);
	struct menu_pick pick = menu_input(&menu, &ui->focus, input);
	if (screen->parent && (pick.id == ENTRY_BACK || input_is_press_of(input, ACTION_BACK)))
		return request_return(screen->parent);
	if (pick.id > SCREEN_NONE && pick.id < SCREEN_COUNT)
		return request_show((enum screen_id)pick.id, 0);
	return pick.id && screen->pick ? screen->pick(ui, model, pick) : request;
}

struct request ui_fire_timer(struct ui *ui, const struct model *model)
{
	ui->timer_due = TIME_NEVER;
	return screens[ui->screen]->timer(ui, model);
}

static void draw_cursor(const struct layout *layout, struct point at)
{
	int side = layout_down(layout, 12);
	/* The pale one shows on a dark button. */
	int rim = max_int(1, side / 12);
	struct rect box = {at.x, at.y, side, side};
	scene_add(layout->scene, ITEM_MARKER, rect_inset(box, -rim, -rim), COLOUR_PAGE)->marker =
		MARKER_CURSOR;
	scene_add(layout->scene, ITEM_MARKER, box, COLOUR_CURSOR)->marker = MARKER_CURSOR;
}

void ui_draw(const struct ui *ui, const struct model *model, const struct font *font,
	     struct scene *scene)
{
	scene_clear(scene, &model->view);
	if (model->asleep) {
		scene->background = COLOUR_BLACK;
		return;
	}
	struct layout layout = layout_make(model, font, scene);
	if (model_terminal_is_too_small(model)) {
		struct rect window = {0, 0, model->view.layout.x, model->view.layout.y};
		draw_paragraph(&layout, window, layout_word(&layout, WORD_TOO_SMALL),
			       style_of(TEXT_BODY, COLOUR_EMPHASIS));
		return;
	}
	scene->ruling = layout.cells ? 0 : layout_down(&layout, RULING);
	struct menu menu;
	list_menu(ui, model, &menu);
	screens[ui->screen]->draw(ui, model, &layout, &menu);
	if (model->plugged.cursor_shown && !model->attracting)
		draw_cursor(&layout, model->plugged.cursor);
}
