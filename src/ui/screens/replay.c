/* A record's game, played again at the request of the score table. */

#include "ui/screen.h"
#include "ui/widgets/board_layout.h"
#include "ui/widgets/dialog.h"

static enum rules rules_of(const struct model *model)
{
	return model->playback.game.params.rules;
}

static void list(const struct context *context, struct menu *menu)
{
	const struct model *model = context->model;
	menu_add_back(menu, ENTRY_BUTTON);
	if (model->replays[rules_of(model)].cursor.move > 0)
		menu_add(menu, ENTRY_BUTTON, WORD_TO_THE_END, request_of(REQUEST_REPLAY_ENDING));
}

static void draw_score(const struct layout *layout, struct rect box, const struct model *model)
{
	const struct score *record = &model->records.tables[rules_of(model)].entries[0];
	struct phrase label = record->initials[0] ? phrase_of(record->initials)
						  : phrase_of_word(layout->language, WORD_SCORE);
	draw_figure(layout, box, label.text, game_score(&model->playback.game), COLOUR_EMPHASIS);
}

static void draw_words(const struct layout *layout, struct rect area, const struct model *model)
{
	int height = layout_heading(layout, TEXT_HEADING) + layout->gap.y + layout_figure(layout);
	area = middle_row(area, height);
	draw_heading(layout, &area, layout_word(layout, WORD_REPLAY),
		     area.h < height ? TEXT_LARGE : TEXT_HEADING);
	draw_score(layout, area, model);
}

static void draw(const struct context *context, const struct layout *layout)
{
	const struct model *model = context->model;
	const struct menu *menu = context->menu;
	struct board_layout boxes = board_layout_for_result(layout, model, menu);
	draw_run(layout, boxes.board, model, &model->playback);
	bool has_figures = !rect_is_empty(boxes.figures[0]);
	if (has_figures) {
		draw_text(layout, boxes.figures[0], layout_word(layout, WORD_REPLAY),
			  style_of(TEXT_HEADING, COLOUR_TEXT));
		draw_score(layout, boxes.figures[1], model);
	}
	if (boxes.words_on_board) { /* they would hide the game */
		dialog_draw_buttons(layout, boxes.rest, menu);
		return;
	}
	struct rect area = layout_column(layout, boxes.rest, 130);
	dialog_draw_small_print(layout, &area, model);
	if (!rect_is_empty(boxes.aside)) {
		draw_words(layout, boxes.aside, model);
	} else if (!has_figures) {
		int buttons = max_int(area.h / 2, menu_least_height(layout, menu));
		draw_words(layout, cut_top(&area, area.h - buttons - layout->gap.y, layout->gap.y),
			   model);
	}
	menu_draw(layout, area, menu);
}

const struct screen screen_replay = {.parent = SCREEN_SCORES, .list = list, .draw = draw};
