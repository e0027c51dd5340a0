#include "ui/widgets/page.h"

static struct phrase duration(enum language language, int64_t milliseconds)
{
	return phrase_fill_number(
		phrase_counting(language, WORD_HOURS_MINUTES, milliseconds / HOUR_MS),
		milliseconds % HOUR_MS / MINUTE_MS);
}

static struct phrase short_duration(enum language language, int64_t milliseconds)
{
	return phrase_fill_number(
		phrase_counting(language, WORD_MINUTES_SECONDS, milliseconds / MINUTE_MS),
		milliseconds % MINUTE_MS / SECOND_MS);
}

static void draw(const struct context *context, const struct layout *layout)
{
	const struct bookkeeping *books = &context->model->records.books;
	const struct {
		enum word label;
		struct phrase value;
	} lines[] = {
		{WORD_GAMES, phrase_of_number(books->games)},
		{WORD_COINS, phrase_of_number(books->coins)},
		{WORD_COINS_EVER, phrase_of_number(records_coins_ever(&context->model->records))},
		{WORD_SERVICE_CREDITS, phrase_of_number(books->service_credits)},
		{WORD_TIME_PLAYED, duration(layout->language, books->played_ms)},
		{WORD_MEAN_GAME, short_duration(layout->language, bookkeeping_mean_game_ms(books))},
		{WORD_TIME_SWITCHED_ON, duration(layout->language, books->switched_on_ms)},
	};
	struct rect area = page_with_buttons(context, layout, WORD_BOOKKEEPING);
	area = rect_centred(area, min_int(area.w, layout_across(layout, 200)),
			    min_int(area.h, COUNT_OF(lines) * layout_down(layout, 21)));
	for (int i = 0; i < COUNT_OF(lines); i++) {
		struct rect row = share_down(area, i, COUNT_OF(lines), 0);
		draw_text(layout, cut_left(&row, row.w / 2, 0), layout_word(layout, lines[i].label),
			  (struct text_style){TEXT_BODY, COLOUR_TEXT_SOFT, ALIGN_LEFT, false});
		draw_text(layout, row, lines[i].value.text,
			  (struct text_style){TEXT_LARGE, COLOUR_TEXT, ALIGN_RIGHT, false});
	}
}

const struct screen screen_books = {
	.parent = SCREEN_OPERATOR,
	.list = page_list_back,
	.draw = draw,
};
