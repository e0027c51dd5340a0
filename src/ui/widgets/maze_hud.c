#include "ui/widgets/maze_hud.h"

#include <string.h>

#include "ui/widgets/best_figure.h"

/* A built-in maze has a word of its name. An owner's names stay as they were written. */
static const char *built_in_name(enum language language, const char *name)
{
	for (enum word word = WORD_MAZE_POSTS; word <= WORD_MAZE_LABYRINTH; word++)
		if (strcmp(word_text(LANGUAGE_ENGLISH, word), name) == 0)
			return word_text(language, word);
	return name;
}

struct phrase maze_title(enum language language, const struct maze_set *set, int number)
{
	const char *name = set->mazes[(number - 1) % set->count].name;
	return phrase_join(
		phrase_counting(language, WORD_MAZE_IS, number),
		phrase_of(set == &built_in_mazes ? built_in_name(language, name) : name));
}

static void draw_lives(const struct layout *layout, struct rect row, const struct game *game)
{
	draw_pips(layout, row, game->lives, GAME_LIVES, COLOUR_BODY);
}

/* Takes their room off the top of `area`, and returns whether there was enough. */
static bool cut_lives(const struct layout *layout, struct rect *area, const struct game *game)
{
	int pips = layout_line(layout, TEXT_SMALL);
	int words = layout_line(layout, TEXT_BODY);
	if (area->h < pips)
		return false;
	if (area->h >= layout->gap.y + words + pips) {
		cut_top(area, layout->gap.y, 0);
		draw_text(layout, cut_top(area, words, 0), layout_word(layout, WORD_LIVES),
			  style_of(TEXT_BODY, COLOUR_TEXT_SOFT));
	}
	draw_lives(layout, cut_top(area, pips, 0), game);
	return true;
}

static void draw_foods(const struct layout *layout, struct rect box, const struct game *game,
		       int eaten)
{
	struct phrase label = maze_title(layout->language, game->params.mazes, game->maze);
	struct phrase foods = phrase_fill_number(
		phrase_counting(layout->language, WORD_FOODS_OF, eaten), game_foods_needed(game));
	int room = box.w;
	if (!labelled_is_stacked(layout, box))
		room -= text_width(layout, foods.text, TEXT_LARGE) + layout_across(layout, 5);
	if (text_width(layout, label.text, TEXT_SMALL) > room)
		label = phrase_counting(layout->language, WORD_MAZE_IS, game->maze);
	if (text_width(layout, label.text, TEXT_SMALL) > room)
		label = phrase_of("");
	draw_labelled(layout, box, label.text, COLOUR_TEXT_SOFT, foods.text, COLOUR_TEXT);
}

void maze_hud_draw(const struct layout *layout, const struct rect figures[2], struct rect left,
		   struct rect right, const struct model *model)
{
	const struct game *game = &model->current.run.game;
	struct tally tally = model_shown_tally(model);
	int score = tally.score;
	int eaten = game->maze_foods - (game_score(game) - score);
	enum colour colour = tally.is_new_best ? COLOUR_EMPHASIS : COLOUR_TEXT;
	int line = layout_line(layout, TEXT_SMALL);
	struct layout smaller = layout_fitted(layout, layout_down(layout, 8), 10);
	int best_height = layout->gap.y + layout_figure(&smaller);

	bool has_one_side = rect_is_empty(right);
	struct rect *rest = has_one_side ? &left : &right;
	if (rest->h >= (has_one_side ? 2 * line : line))
		draw_bar(layout, cut_top(rest, line, 0), eaten, game_foods_needed(game),
			 COLOUR_FOOD);
	draw_foods(layout, figures[1], game, eaten);

	bool has_lives = cut_lives(layout, &left, game);

	struct rect box = figures[0];
	if (rest->h >= best_height) {
		cut_top(rest, layout->gap.y, 0);
		struct rect best = cut_top(rest, layout_figure(&smaller), 0);
		best_figure_draw(&smaller, best, *rest, tally);
	} else if (rest->h >= line || box.h >= 3 * line) {
		best_figure_draw_line(layout,
				      rest->h >= line ? cut_top(rest, line, 0)
						      : cut_bottom(&box, line, 0),
				      tally);
	}
	if (has_lives) {
		draw_figure(layout, box, layout_word(layout, WORD_SCORE), score, colour);
		return;
	}
	draw_lives(layout,
		   labelled_is_stacked(layout, box) ? cut_top(&box, line, 0)
						    : cut_left(&box, box.w / 2, 0),
		   game);
	draw_text(layout, box, phrase_of_number(score).text, style_of(TEXT_FIGURE, colour));
}
