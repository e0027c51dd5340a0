#include "ui/widgets/standing.h"

#include "ui/widgets/maze_standing.h"
#include "ui/widgets/rivals.h"

#define FLASH_MS 450
#define SPEED_NEWS_MS 1500

static bool has_just_sped_up(const struct model *model, int64_t within)
{
	const struct session *session = &model->session;
	return session->run.phase == PHASE_MOVING && model_shown_tally(model).speed > 1 &&
	       model->now - session->sped_up_at < within;
}

static struct phrase speed_text(const struct layout *layout, const struct model *model)
{
	return phrase_counting(layout->language, WORD_SPEED, model_shown_tally(model).speed);
}

/* Returns whether it had room for the words too. */
static bool draw_speed(const struct layout *layout, struct rect area, const struct model *model)
{
	struct tally tally = model_shown_tally(model);
	enum colour colour = has_just_sped_up(model, FLASH_MS) ? COLOUR_EMPHASIS : COLOUR_TEXT_SOFT;
	int pips = layout_line(layout, TEXT_SMALL);
	int words = layout_line(layout, TEXT_BODY);
	bool has_words = area.h >= layout->gap.y + words + pips;
	if (has_words) {
		cut_top(&area, layout->gap.y, 0);
		draw_text(layout, cut_top(&area, words, 0), speed_text(layout, model).text,
			  style_of(TEXT_BODY, colour));
	}
	if (area.h >= pips)
		draw_pips(layout, cut_top(&area, pips, 0), tally.speed, tally.top_speed, colour);
	return has_words;
}

static void draw_length(const struct layout *layout, struct rect area, int length)
{
	struct layout smaller = layout_fitted(layout, layout_down(layout, 8), 10);
	cut_top(&area, layout->gap.y, 0);
	if (area.h >= layout_figure(&smaller))
		draw_figure(&smaller, cut_top(&area, layout_figure(&smaller), 0),
			    layout_word(layout, WORD_LENGTH), length, COLOUR_TEXT_SOFT);
}

static void draw_game(const struct layout *layout, const struct rect figures[2],
		      struct rect progress, const struct model *model)
{
	struct tally tally = model_shown_tally(model);
	struct phrase label = phrase_of_word(layout->language, WORD_SCORE);
	if (tally.top_speed == 1)
		draw_length(layout, progress, tally.length);
	else if (!draw_speed(layout, progress, model) && has_just_sped_up(model, SPEED_NEWS_MS))
		label = speed_text(layout, model);

	bool is_best = tally.is_new_best;
	draw_figure(layout, figures[0], label.text, tally.score,
		    is_best ? COLOUR_EMPHASIS : COLOUR_TEXT);
	draw_labelled(layout, figures[1], layout_word(layout, is_best ? WORD_NEW_BEST : WORD_BEST),
		      is_best ? COLOUR_EMPHASIS : COLOUR_TEXT_SOFT,
		      phrase_of_number(tally.best).text,
		      is_best ? COLOUR_EMPHASIS : COLOUR_TEXT_SOFT);
}

void standing_draw(const struct layout *layout, const struct rect figures[2], struct rect progress,
		   const struct model *model)
{
	if (model_is_match(model))
		rivals_draw(layout, figures, model);
	else if (model->session.run.game.maze)
		maze_standing_draw(layout, figures, progress, (struct rect){0}, model);
	else
		draw_game(layout, figures, progress, model);
}
