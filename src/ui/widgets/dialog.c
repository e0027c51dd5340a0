#include "ui/widgets/dialog.h"

#include "ui/widgets/board_layout.h"
#include "ui/widgets/hints.h"
#include "ui/widgets/hud.h"
#include "ui/widgets/playfield.h"
#include "ui/widgets/rewind.h"

static bool is_result(const struct model *model)
{
	return model->current.run.phase != PHASE_PAUSED;
}

static int64_t shown_ms(const struct context *context)
{
	return context->model->now - context->ui->entered - RESULT_WAIT_MS;
}

static bool shows_score_alone(const struct model *model)
{
	return is_result(model) && !model_is_match(model);
}

/* 0 if the figures have a place of their own. */
static int figure_rows(const struct layout *layout, const struct board_layout *boxes, int width,
		       const struct model *model)
{
	if (!rect_is_empty(boxes->figures[0]))
		return 0;
	return !layout->cells && !shows_score_alone(model) && width < layout_across(layout, 88) ? 2
												: 1;
}

static void draw_figures(const struct layout *layout, struct rect box, int rows,
			 const struct model *model)
{
	struct rect figures[2];
	for (int i = 0; i < 2; i++)
		figures[i] =
			rows > 1 ? share_down(box, i, 2, 0) : share_across(box, i, 2, layout->em.x);
	if (shows_score_alone(model))
		draw_figure(layout, box, layout_word(layout, WORD_SCORE),
			    game_score(&model->current.run.game), COLOUR_EMPHASIS);
	else
		hud_draw(layout, figures, model);
}

static int words_height(const struct layout *layout, int rows, int width,
			const struct dialog *dialog)
{
	return layout_heading(layout, TEXT_HEADING) + rows * layout_figure(layout) +
	       (1 + (rows > 0)) * layout->gap.y +
	       paragraph_height(layout, width, dialog->line.text, TEXT_BODY) +
	       paragraph_height(layout, width, dialog->praise.text, TEXT_LARGE) +
	       paragraph_height(layout, width, dialog->remark.text, TEXT_BODY) + layout->cells;
}

static void draw_words(const struct layout *whole, int rows, struct rect area,
		       const struct model *model, const struct dialog *dialog)
{
	struct layout layout = *whole;
	while (!layout.cells && layout.em.y > 1 &&
	       words_height(&layout, rows, area.w, dialog) > area.h)
		layout.em.x = --layout.em.y;
	area = middle_row(area, words_height(&layout, rows, area.w, dialog));

	draw_heading(&layout, &area, dialog->heading.text, TEXT_HEADING);
	int line = paragraph_height(&layout, area.w, dialog->line.text, TEXT_BODY);
	draw_paragraph(&layout, cut_top(&area, line, line && rows ? layout.gap.y : 0),
		       dialog->line.text, style_of(TEXT_BODY, COLOUR_TEXT_SOFT));
	if (rows)
		draw_figures(&layout, cut_top(&area, rows * layout_figure(&layout), layout.cells),
			     rows, model);
	int remark = paragraph_height(&layout, area.w, dialog->remark.text, TEXT_BODY);
	draw_paragraph(&layout, cut_bottom(&area, remark, 0), dialog->remark.text,
		       style_of(TEXT_BODY, COLOUR_TEXT_SOFT));
	draw_paragraph(&layout, area, dialog->praise.text, style_of(TEXT_LARGE, COLOUR_EMPHASIS));
}

void dialog_draw_small_print(const struct layout *layout, struct rect *area,
			     const struct model *model)
{
	struct phrase status = hint_credits(model);
	if (hint_warning(model))
		status = phrase_of_word(layout->language, hint_warning(model));
	if (!status.text[0] && model->notice.kind == NOTICE_NONE)
		return;
	int height = max_int(paragraph_height(layout, area->w, status.text, TEXT_SMALL),
			     2 * layout_line(layout, TEXT_SMALL));
	draw_hint(layout, cut_bottom(area, height, layout->gap.y / 2), model, status.text);
}

/* The larger part of the board that lies above or below the head that crashed, and what it ran
 * into. */
static struct rect clear_of_head(struct rect board, const struct model *model)
{
	const struct game *game = &model->current.run.game;
	int rows = game->board.height;
	const struct snake *snake = &game->snakes[game->snakes[1].fate != FATE_ALIVE];
	int first = min_int(snake->head.y, snake->target.y);
	int last = max_int(snake->head.y, snake->target.y);
	if (last - first > 2) /* across the seam */
		return rect_centred(board, board.w, board.h / 2);
	int room = min_int(max_int(first, rows - 1 - last) * board.h / rows, board.h / 2);
	return first > rows - 1 - last ? cut_top(&board, room, 0) : cut_bottom(&board, room, 0);
}

void dialog_draw_buttons(const struct layout *layout, struct rect area, const struct menu *menu)
{
	if (area.h >= menu_least_height(layout, menu)) {
		menu_draw(layout, area, menu);
		return;
	}
	struct rect row = middle_row(area, layout_button(layout));
	for (int i = menu->count - 1; i >= 0; i--)
		menu_draw_button(layout, cut_right(&row, i ? row.w / 3 : row.w, layout->gap.x),
				 menu, i);
}

/* The odd coins are left out if there is no room for them. */
static struct phrase with_credits(const struct layout *layout, struct phrase heading, int width,
				  const struct model *model)
{
	struct phrase all = phrase_join(heading, hint_credits(model));
	if (!model_takes_coins(model) || text_width(layout, all.text, TEXT_SMALL) <= width)
		return all;
	return phrase_join(heading, phrase_counting(layout->language, WORD_CREDITS,
						    model->records.wallet.credits));
}

static void draw_words_on_board(const struct layout *layout, struct rect board,
				const struct context *context, struct dialog dialog)
{
	const struct model *model = context->model;
	if (rewind_has_begun(model, shown_ms(context))) {
		rewind_draw_caption(
			layout, board, model,
			with_credits(layout, dialog.heading, board.w - 2 * layout->gap.x, model)
				.text,
			dialog.praise.text[0] ? dialog.praise.text : dialog.remark.text);
		return;
	}
	int rim = 2 * layout_frame(layout);
	struct rect plate = rect_inset(clear_of_head(board, model), 2 * rim, rim);
	draw_plate(layout, plate, COLOUR_PLATE, 0);
	plate = rect_inset(plate, layout->gap.x, layout->gap.y / 2);
	dialog_draw_small_print(layout, &plate, model);
	/* If not all fits, the board can speak for the line. */
	struct layout smallest = layout_fitted(layout, 1, 10);
	if (words_height(&smallest, 0, plate.w, &dialog) > plate.h)
		dialog.line = phrase_of("");
	if (words_height(&smallest, 0, plate.w, &dialog) > plate.h && dialog.praise.text[0])
		dialog.remark = phrase_of("");
	draw_words(layout, 0, plate, model, &dialog);
}

void dialog_draw_news(const struct layout *layout, const struct model *model,
		      const struct dialog *dialog)
{
	struct rect board = playfield_draw(layout, model);
	int rim = 2 * layout_frame(layout);
	struct rect room = rect_inset(clear_of_head(board, model), 2 * rim, rim);
	room = layout_column(layout, room, 170);
	struct rect words = rect_inset(room, layout->gap.x, layout->gap.y / 2);
	int height = min_int(words.h, words_height(layout, 0, words.w, dialog));
	draw_plate(layout, rect_centred(room, room.w, room.h - words.h + height), COLOUR_PLATE, 0);
	draw_words(layout, 0, words, model, dialog);
}

/* The score, or each player's wins. */
static struct phrase result_in_brief(const struct model *model)
{
	const int *wins = model->current.match.wins;
	if (!model_is_match(model))
		return phrase_of_number(game_score(&model->current.run.game));
	return phrase_fill_number(phrase_fill_number(phrase_of("{}–{}"), wins[0]), wins[1]);
}

/* For a small or square screen, where all but the board is needed for the buttons. */
static void draw_on_board(const struct layout *layout, const struct board_layout *boxes,
			  struct rect board, const struct context *context, struct dialog dialog)
{
	const struct model *model = context->model;
	if (rect_is_empty(boxes->figures[0]))
		dialog.heading = phrase_join(dialog.heading, result_in_brief(model));
	draw_words_on_board(layout, board, context, dialog);
	dialog_draw_buttons(layout, boxes->rest, context->menu);
}

static void draw_beside_board(const struct layout *layout, const struct board_layout *boxes,
			      const struct context *context, const struct dialog *dialog)
{
	const struct model *model = context->model;
	const struct menu *menu = context->menu;
	struct rect area = layout_column(layout, boxes->rest, layout->cells ? 160 : 130);
	dialog_draw_small_print(layout, &area, model);
	if (!rect_is_empty(boxes->aside)) {
		struct rect aside = rect_inset(boxes->aside, layout->gap.x / 2, 0);
		int rows = figure_rows(layout, boxes, aside.w, model);
		/* With no buttons, the figures have that side to themselves. */
		if (menu->count == 0)
			draw_figures(layout,
				     rect_centred(area, area.w, rows * layout_figure(layout)), rows,
				     model);
		menu_draw(layout, rect_inset(area, layout->gap.x / 2, 0), menu);
		draw_words(layout, menu->count ? rows : 0, aside, model, dialog);
		return;
	}
	int rows = figure_rows(layout, boxes, area.w, model);
	int words = words_height(layout, rows, area.w, dialog);
	int buttons = clamp_int(area.h - words - layout->gap.y, menu_least_height(layout, menu),
				menu_height(layout, menu));
	area = middle_row(area, words + layout->gap.y + buttons);
	menu_draw(layout, cut_bottom(&area, buttons, layout->gap.y), menu);
	draw_words(layout, rows, area, model, dialog);
}

/* A thumb goes on tapping after the crash. So the words take the D-pad's place, and the buttons lie
 * where the figures were. Returns false if there was no D-pad. */
static bool draw_clear_of_dpad(const struct context *context, const struct layout *layout,
			       const struct dialog *dialog)
{
	const struct model *model = context->model;
	struct board_layout boxes = board_layout_for_play(layout, model_takes_coins(model));
	struct rect above = rect_union(
		boxes.figures[0], rect_is_empty(boxes.corner) ? boxes.figures[1] : boxes.corner);
	struct rect sidebar = rect_union(above, boxes.rest);
	struct rect dpad = board_layout_controls(layout, &boxes, model).dpad;
	if (rect_is_empty(dpad))
		return false;
	struct rect words = boxes.rest;
	if (rect_is_empty(boxes.corner)) {
		words = sidebar;
		above = cut_top(&words,
				min_int(dpad.y - layout->gap.y - words.y,
					menu_height(layout, context->menu)),
				layout->gap.y);
	}
	struct rect board = rewind_draw_board(layout, boxes.board, model, shown_ms(context));
	if (rewind_has_begun(model, shown_ms(context)))
		rewind_draw_caption(layout, board, model, "", "");
	dialog_draw_buttons(layout, above, context->menu);
	dialog_draw_small_print(layout, &words, model);
	draw_words(layout, figure_rows(layout, &(struct board_layout){0}, words.w, model), words,
		   model, dialog);
	return true;
}

void dialog_enter(const struct context *context)
{
	screen_set_timer(context, RESULT_WAIT_MS);
}

/* It is enough that the loop has woken: for the dialog, and for each move of the way out. */
struct request dialog_timer(const struct context *context)
{
	int64_t wait = rewind_next_change(context->model, shown_ms(context));
	if (wait)
		screen_set_timer(context, wait);
	return request_of(REQUEST_NONE);
}

void dialog_draw(const struct context *context, const struct layout *layout,
		 const struct dialog *dialog)
{
	const struct model *model = context->model;
	if (is_result(model) && shown_ms(context) < 0) {
		playfield_draw(layout, model);
		return;
	}
	if (is_result(model) && context->menu->count && draw_clear_of_dpad(context, layout, dialog))
		return;
	struct board_layout boxes = is_result(model)
					    ? board_layout_for_result(layout, model, context->menu)
					    : board_layout_for_menu(layout, context->menu);
	struct rect board = rewind_draw_board(layout, boxes.board, model, shown_ms(context));
	if (!rect_is_empty(boxes.figures[0]))
		hud_draw(layout, boxes.figures, model);
	if (boxes.words_on_board) {
		draw_on_board(layout, &boxes, board, context, *dialog);
		return;
	}
	draw_beside_board(layout, &boxes, context, dialog);
	if (rewind_has_begun(model, shown_ms(context)))
		rewind_draw_caption(layout, board, model, "", "");
}
