#include "ui/widgets/hud.h"

#include "ui/widgets/best_figure.h"
#include "ui/widgets/maze_hud.h"
#include "ui/widgets/rivals.h"

#define FLASH_MS 450
#define SPEED_NEWS_MS 1500

static bool has_just_sped_up(const struct model *model, int64_t within)
{
	const struct current_game *current = &model->current;
	return current->run.phase == PHASE_MOVING && model_shown_tally(model).speed > 1 &&
	       model->now - current->sped_up_at < within;
}

/* With room for one line, the pips give way to the words for a moment. */
static void draw_speed(const struct layout *layout, struct rect area, const struct model *model)
{
	struct tally tally = model_shown_tally(model);
	enum colour colour = has_just_sped_up(model, FLASH_MS) ? COLOUR_EMPHASIS : COLOUR_TEXT_SOFT;
	int pips = layout_line(layout, TEXT_SMALL);
	int words = layout_line(layout, TEXT_BODY);
	bool has_both = area.h >= layout->gap.y + words + pips;
	cut_top(&area, has_both ? layout->gap.y : 0, 0);
	if (has_both || has_just_sped_up(model, SPEED_NEWS_MS))
		draw_text(layout, cut_top(&area, has_both ? words : area.h, 0),
			  phrase_counting(layout->language, WORD_SPEED, tally.speed).text,
			  style_of(TEXT_BODY, colour));
	if (area.h >= pips)
		draw_pips(layout, cut_top(&area, pips, 0), tally.speed, tally.top_speed, colour);
}

static void draw_length(const struct layout *layout, struct rect area, int length)
{
	struct layout smaller = layout_fitted(layout, layout_down(layout, 8), 10);
	cut_top(&area, layout->gap.y, 0);
	if (area.h >= layout_figure(&smaller))
		draw_figure(&smaller, cut_top(&area, layout_figure(&smaller), 0),
			    layout_word(layout, WORD_LENGTH), length, COLOUR_TEXT_SOFT);
}

static void draw_open_game(const struct layout *layout, const struct rect figures[2],
			   struct rect progress, struct rect other_side, const struct model *model)
{
	struct tally tally = model_shown_tally(model);
	bool has_room = progress.h >= layout_line(layout, TEXT_SMALL);
	if (tally.top_speed == 1)
		draw_length(layout, progress, tally.length);
	else if (has_room)
		draw_speed(layout, progress, model);

	draw_figure(layout, figures[0], layout_word(layout, WORD_SCORE), tally.score,
		    tally.is_new_best ? COLOUR_EMPHASIS : COLOUR_TEXT);
	if (!has_room && has_just_sped_up(model, SPEED_NEWS_MS))
		draw_speed(layout, figures[1], model);
	else
		best_figure_draw(layout, figures[1], other_side, tally);
}

void hud_draw_game(const struct layout *layout, const struct rect figures[2], struct rect progress,
		   struct rect other_side, const struct model *model)
{
	if (model->current.run.game.maze)
		maze_hud_draw(layout, figures, progress, other_side, model);
	else
		draw_open_game(layout, figures, progress, other_side, model);
}

void hud_draw(const struct layout *layout, const struct rect figures[2], const struct model *model)
{
	if (model_is_match(model))
		rivals_draw(layout, figures, model);
	else
		hud_draw_game(layout, figures, (struct rect){0}, (struct rect){0}, model);
}
