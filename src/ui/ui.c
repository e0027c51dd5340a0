#include "kmsnake/ui/ui.h"

#include "ui/widgets/page.h"

#define RULING 13 /* tenths of an em */

static const struct screen *const screens[SCREEN_COUNT] = {
#define SCREEN(id, name, ...) [SCREEN_##id] = &screen_##name,
#include "kmsnake/model/screen_list.h"
};

static void list_menu(const struct context *context, struct menu *menu)
{
	const struct screen *screen = screens[context->ui->screen];
	menu->language = model_language(context->model);
	menu->parent = screen->parent;
	menu->focus = context->ui->focus;
	menu->count = 0;
	if (screen->list)
		screen->list(context, menu);
}

/* Whether an entry's request led to the screen that `left` opened. */
static bool leads_to(const struct request *request, const struct destination *left)
{
	if (left->setting)
		return request_setting(request) == left->setting;
	/* After a reset, or a set-up, there is nothing more to do on the page. */
	if (left->screen == SCREEN_TRIAL)
		return request->kind == REQUEST_RETURN;
	return request_navigates(request) && request->to.screen == left->screen &&
	       request->to.task.kind == left->task.kind &&
	       request->to.task.place == left->task.place;
}

void ui_open(struct ui *ui, const struct model *model, const struct request *request)
{
	*ui = (struct ui){request->to.screen, request->to, ui->opened_by, model->now,
			  .timer_due = TIME_NEVER};
	struct context context = {ui, model, NULL};
	if (screens[ui->screen]->enter)
		screens[ui->screen]->enter(&context);
	/* On the title, one press always plays. */
	if (request->kind != REQUEST_RETURN || ui->screen == SCREEN_TITLE)
		return;
	struct menu menu;
	list_menu(&context, &menu);
	for (int i = 0; i < menu.count && !ui->focus; i++)
		if (leads_to(&menu.entries[i].request, &ui->previous))
			ui->focus = menu.entries[i].id;
}

bool ui_takes_as_typed(struct ui *ui, const struct model *model, const struct input *input)
{
	const struct screen *screen = screens[ui->screen];
	if (input_means(input, ACTION_COIN) && !screen_has(ui->screen, SCREEN_TYPES_COINS))
		return false;
	/* A stick that is wired to digits must still work the keypad. */
	if (screen_has(ui->screen, SCREEN_GATE) &&
	    controls_is_bound(&model->controls, switch_id_of(input)))
		return false;
	return input->kind == INPUT_PRESS && input->character && screen->types &&
	       screen->types(&(struct context){ui, model, NULL}, input->character);
}

static struct request take_pick(const struct context *context, struct menu_pick pick)
{
	struct request request = pick.entry->request;
	if (request.kind == REQUEST_HANDLED)
		screens[context->ui->screen]->step(context, pick.step);
	else if (pick.entry->style == ENTRY_OPTION)
		request.change.value =
			model_step_setting(context->model, request.change.setting, pick.step);
	return request;
}

struct request ui_input(struct ui *ui, const struct model *model, const struct input *input)
{
	const struct screen *screen = screens[ui->screen];
	struct context context = {ui, model, NULL};
	struct request request =
		screen->input ? screen->input(&context, input) : request_of(REQUEST_NONE);
	if (request.kind)
		return request;

	struct menu menu;
	list_menu(&context, &menu);
	struct menu_pick pick = menu_input(&menu, input);
	bool focus_moved = menu.focus != ui->focus;
	ui->focus = menu.focus;
	if (screen->parent && input_is_press_of(input, ACTION_BACK))
		return request_return(screen->parent);
	if (pick.entry && pick.entry->request.kind)
		return take_pick(&context, pick);
	return request_if(focus_moved, REQUEST_HANDLED);
}

struct request ui_fire_timer(struct ui *ui, const struct model *model)
{
	ui->timer_due = TIME_NEVER;
	const struct screen *screen = screens[ui->screen];
	return screen->timer ? screen->timer(&(struct context){ui, model, NULL})
			     : request_of(REQUEST_NONE);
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

void ui_draw(struct ui *ui, const struct model *model, const struct font *font, struct scene *scene)
{
	scene_clear(scene, &model->view);
	scene->theme = model_theme(model);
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
	struct context context = {ui, model, &menu};
	list_menu(&context, &menu);
	if (screens[ui->screen]->draw)
		screens[ui->screen]->draw(&context, &layout);
	else
		page_draw_menu(&context, &layout, screens[ui->screen]->heading);
	if (model->plugged.cursor_shown && !model->attracting)
		draw_cursor(&layout, model->plugged.cursor);
}
