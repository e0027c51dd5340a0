#include "ui/widgets/best_figure.h"

struct phrase best_figure_phrase(enum language language, enum word label, int score)
{
	return phrase_fill_number(phrase_fill(phrase_of("{} {}"), word_text(language, label)),
				  score);
}

static bool has_two_figures(struct tally tally)
{
	return tally.todays_best < tally.best;
}

static enum colour colour_of(struct tally tally)
{
	bool is_beaten = has_two_figures(tally) ? tally.is_best_today : tally.is_new_best;
	return is_beaten ? COLOUR_EMPHASIS : COLOUR_TEXT_SOFT;
}

/* The long one, if it is no wider than `width`. */
static enum word label_of(const struct layout *layout, struct tally tally, int width)
{
	bool is_today = has_two_figures(tally);
	enum word whole = is_today ? WORD_TODAYS_BEST : WORD_NEW_BEST;
	if (!is_today && !tally.is_new_best)
		return WORD_BEST;
	if (text_width(layout, layout_word(layout, whole), TEXT_SMALL) <= width)
		return whole;
	return is_today ? WORD_TODAY : WORD_NEW_BEST_SHORT;
}

/* Without its label, if that is all that fits. */
static void draw_record(const struct layout *layout, struct rect box, int record)
{
	struct phrase text = best_figure_phrase(layout->language, WORD_BEST, record);
	struct layout smallest = layout_fitted(layout, 1, 10);
	if (text_width(&smallest, text.text, TEXT_SMALL) > box.w)
		text = phrase_of_number(record);
	draw_text(layout, box, text.text, style_of(TEXT_SMALL, COLOUR_TEXT_SOFT));
}

void best_figure_draw(const struct layout *layout, struct rect box, struct rect below,
		      struct tally tally)
{
	int line = layout_line(layout, TEXT_SMALL);
	if (has_two_figures(tally) && below.h >= line)
		draw_record(layout, cut_top(&below, line, 0), tally.best);
	else if (has_two_figures(tally) && box.h >= 2 * line)
		draw_record(layout, cut_bottom(&box, line, 0), tally.best);
	struct phrase figure = phrase_of_number(tally.todays_best);
	int width = box.w;
	if (!labelled_is_stacked(layout, box))
		width -= text_width(layout, figure.text, TEXT_LARGE) + layout_across(layout, 5);
	draw_labelled(layout, box, layout_word(layout, label_of(layout, tally, width)),
		      colour_of(tally), figure.text, colour_of(tally));
}

void best_figure_draw_line(const struct layout *layout, struct rect box, struct tally tally)
{
	struct layout smallest = layout_fitted(layout, 1, 10);
	enum word label = label_of(layout, tally, tally.is_new_best ? box.w : 0);
	struct phrase text =
		tally.is_new_best ? phrase_of_word(layout->language, label)
				  : best_figure_phrase(layout->language, label, tally.todays_best);
	struct phrase both =
		phrase_join(text, best_figure_phrase(layout->language, WORD_BEST, tally.best));
	if (has_two_figures(tally) && text_width(layout, both.text, TEXT_SMALL) <= box.w)
		text = both;
	else if (text_width(&smallest, text.text, TEXT_SMALL) > box.w)
		text = phrase_of_number(tally.todays_best);
	draw_text(layout, box, text.text, style_of(TEXT_SMALL, colour_of(tally)));
}
