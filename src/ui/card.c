#include "kmsnake/ui/card.h"

#include "kmsnake/ui/stage.h"
#include "kmsnake/ui/status.h"

static void draw_figures(const struct layout *layout, const struct rect figures[2],
			 const struct model *model, const struct card *card)
{
	const struct game *game = &model->session.run.game;
	if (!card->is_result) {
		stage_draw_standing(layout, figures, model);
		return;
	}
	draw_figure(layout, figures[0], layout_word(layout, WORD_SCORE), game_score(game),
		    COLOUR_ACCENT);
	draw_figure(layout, figures[1], layout_word(layout, WORD_LENGTH), game->snakes[0].length,
		    COLOUR_INK);
}

static int words_height(const struct layout *layout, int width, const struct card *card,
			bool has_figures)
{
	return layout_heading(layout, TEXT_HEADING) + layout->gap.y +
	       paragraph_height(layout, width, card->line.text, TEXT_BODY) +
	       (has_figures ? layout_figure(layout) + layout->gap.y : 0) +
	       paragraph_height(layout, width, card->praise.text, TEXT_LARGE) + layout->cells;
}

static void draw_words(const struct layout *whole, struct rect area, const struct model *model,
		       const struct card *card, bool has_figures)
{
	struct layout layout = *whole;
	while (!layout.cells && layout.em.y > 1 &&
	       words_height(&layout, area.w, card, has_figures) > area.h)
		layout.em.x = --layout.em.y;

	draw_heading(&layout, &area, card->heading.text, TEXT_HEADING);
	int line = paragraph_height(&layout, area.w, card->line.text, TEXT_BODY);
	draw_paragraph(&layout, cut_top(&area, line, line ? layout.gap.y : 0), card->line.text,
		       style_of(TEXT_BODY, COLOUR_INK));
	if (has_figures) {
		struct rect row = cut_top(&area, layout_figure(&layout), layout.cells);
		row = layout_column(whole, row, 130);
		struct rect figures[] = {share_across(row, 0, 2, 2), share_across(row, 1, 2, 2)};
		draw_figures(&layout, figures, model, card);
	}
	draw_paragraph(&layout, area, card->praise.text, style_of(TEXT_LARGE, COLOUR_ACCENT));
}

void card_draw(const struct ui *ui, const struct model *model, const struct layout *layout,
	       const struct menu *menu, const struct card *card)
{
	struct stage stage = stage_for_menu(layout, menu);
	draw_run(layout, stage.board, model, &model->session.run);
	bool has_figures = rect_is_empty(stage.figures[0]);
	if (!has_figures)
		draw_figures(layout, stage.figures, model, card);

	struct rect area = layout_column(layout, stage.rest, layout->cells ? 160 : 130);
	struct phrase status = status_credits(model);
	if (status_warning(model))
		status = phrase_of_word(layout->language, status_warning(model));
	if (status.text[0] || model->notice.kind != NOTICE_NONE) {
		int height = max_int(paragraph_height(layout, area.w, status.text, TEXT_SMALL),
				     2 * layout_line(layout, TEXT_SMALL));
		draw_status(layout, cut_bottom(&area, height, layout->gap.y / 2), model,
			    status.text);
	}

	int words = words_height(layout, area.w, card, has_figures);
	int buttons = clamp_int(area.h - words - layout->gap.y, menu_least_height(layout, menu),
				menu_height(layout, menu));
	area = rect_centred(area, area.w, min_int(area.h, words + layout->gap.y + buttons));
	menu_draw(layout, cut_bottom(&area, buttons, layout->gap.y), menu, ui->focus);
	draw_words(layout, area, model, card, has_figures);
}
