#include "ui/widgets/dialog.h"

#include "ui/widgets/board_layout.h"
#include "ui/widgets/status.h"

/* 0 if the figures have a place of their own. */
static int figure_rows(const struct layout *layout, const struct board_layout *boxes, int width)
{
	if (!rect_is_empty(boxes->figures[0]))
		return 0;
	return !layout->cells && width < layout_across(layout, 88) ? 2 : 1;
}

static void draw_figures(const struct layout *layout, const struct rect figures[2],
			 const struct model *model, const struct dialog *dialog)
{
	const struct game *game = &model->session.run.game;
	if (!dialog->is_result) {
		board_layout_draw_standing(layout, figures, model);
		return;
	}
	draw_figure(layout, figures[0], layout_word(layout, WORD_SCORE), game_score(game),
		    COLOUR_EMPHASIS);
	draw_figure(layout, figures[1], layout_word(layout, WORD_LENGTH), game->snakes[0].length,
		    COLOUR_TEXT_SOFT);
}

static int words_height(const struct layout *layout, const struct board_layout *boxes, int width,
			const struct dialog *dialog)
{
	return layout_heading(layout, TEXT_HEADING) +
	       figure_rows(layout, boxes, width) * layout_figure(layout) + 2 * layout->gap.y +
	       paragraph_height(layout, width, dialog->line.text, TEXT_BODY) +
	       paragraph_height(layout, width, dialog->praise.text, TEXT_LARGE) + layout->cells;
}

static void draw_words(const struct layout *whole, const struct board_layout *boxes,
		       struct rect area, const struct model *model, const struct dialog *dialog)
{
	struct layout layout = *whole;
	while (!layout.cells && layout.em.y > 1 &&
	       words_height(&layout, boxes, area.w, dialog) > area.h)
		layout.em.x = --layout.em.y;
	area = rect_centred(area, area.w,
			    min_int(area.h, words_height(&layout, boxes, area.w, dialog)));

	draw_heading(&layout, &area, dialog->heading.text, TEXT_HEADING);
	int line = paragraph_height(&layout, area.w, dialog->line.text, TEXT_BODY);
	draw_paragraph(&layout, cut_top(&area, line, line ? layout.gap.y : 0), dialog->line.text,
		       style_of(TEXT_BODY, COLOUR_TEXT_SOFT));
	int rows = figure_rows(&layout, boxes, area.w);
	struct rect box = cut_top(&area, rows * layout_figure(&layout), layout.cells);
	struct rect figures[2];
	for (int i = 0; i < 2; i++)
		figures[i] =
			rows > 1 ? share_down(box, i, 2, 0) : share_across(box, i, 2, layout.em.x);
	draw_figures(rows ? &layout : whole, rows ? figures : boxes->figures, model, dialog);
	draw_paragraph(&layout, area, dialog->praise.text, style_of(TEXT_LARGE, COLOUR_EMPHASIS));
}

void dialog_draw_small_print(const struct layout *layout, struct rect *area,
			     const struct model *model)
{
	struct phrase status = status_credits(model);
	if (status_warning(model))
		status = phrase_of_word(layout->language, status_warning(model));
	if (!status.text[0] && model->notice.kind == NOTICE_NONE)
		return;
	int height = max_int(paragraph_height(layout, area->w, status.text, TEXT_SMALL),
			     2 * layout_line(layout, TEXT_SMALL));
	draw_status(layout, cut_bottom(area, height, layout->gap.y / 2), model, status.text);
}

void dialog_draw(const struct context *context, const struct layout *layout,
		 const struct dialog *dialog)
{
	const struct model *model = context->model;
	const struct menu *menu = context->menu;
	struct board_layout boxes = board_layout_for_menu(
		layout, menu, dialog->line.text[0] || dialog->praise.text[0] ? 70 : 45);
	draw_run(layout, boxes.board, model, &model->session.run);
	struct rect area = layout_column(layout, boxes.rest, layout->cells ? 160 : 130);
	dialog_draw_small_print(layout, &area, model);
	if (!rect_is_empty(boxes.aside)) {
		menu_draw(layout, rect_inset(area, layout->gap.x / 2, 0), menu);
		draw_words(layout, &boxes, rect_inset(boxes.aside, layout->gap.x / 2, 0), model,
			   dialog);
		return;
	}
	int words = words_height(layout, &boxes, area.w, dialog);
	int buttons = clamp_int(area.h - words - layout->gap.y, menu_least_height(layout, menu),
				menu_height(layout, menu));
	area = rect_centred(area, area.w, min_int(area.h, words + layout->gap.y + buttons));
	menu_draw(layout, cut_bottom(&area, buttons, layout->gap.y), menu);
	draw_words(layout, &boxes, area, model, dialog);
}
