#include "ui/widgets/rivals.h"

/* Tenths of an em. */
#define PIPS_WIDTH 39
#define LENGTH_WIDTH 20

#define LENGTH_WIDEST 88 /* so that the layout holds as the snakes grow */

struct phrase rivals_name(const struct layout *layout, const struct run *run, int player, int width)
{
	if (!run_has_computer(run))
		return phrase_counting(layout->language, WORD_PLAYER, player + 1);
	if (player == run_lone_person(run))
		return phrase_of_word(layout->language, WORD_YOU);
	bool fits = text_width(layout, layout_word(layout, WORD_COMPUTER), TEXT_SMALL) <= width;
	return phrase_of_word(layout->language, fits ? WORD_COMPUTER : WORD_COMPUTER_SHORT);
}

static int tall_height(const struct layout *layout)
{
	return layout_line(layout, TEXT_LARGE) + layout_line(layout, TEXT_BODY) + layout->gap.y +
	       layout_figure(layout) + layout_line(layout, TEXT_SMALL);
}

static void draw_tall(const struct layout *layout, struct rect box,
		      const struct current_game *current, int player)
{
	const struct run *run = &current->run;
	enum colour colour = rivals_colour(player);
	draw_text(layout, cut_top(&box, layout_line(layout, TEXT_LARGE), 0),
		  rivals_name(layout, run, player, box.w).text, style_of(TEXT_LARGE, colour));
	draw_pips(layout, cut_top(&box, layout_line(layout, TEXT_BODY), layout->gap.y),
		  current->match.wins[player], MATCH_ROUNDS_TO_WIN, colour);
	draw_figure(layout, cut_top(&box, layout_figure(layout), 0),
		    layout_word(layout, WORD_LENGTH), run->game.snakes[player].length, colour);
	if (run->seats[player].kind == SEAT_COMPUTER)
		draw_text(layout, cut_top(&box, layout_line(layout, TEXT_SMALL), 0),
			  phrase_counting(layout->language, WORD_LEVEL, run->computer.level).text,
			  style_of(TEXT_SMALL, COLOUR_TEXT_SOFT));
}

static void draw_in_three_lines(const struct layout *layout, struct rect box,
				const struct current_game *current, int player)
{
	enum colour colour = rivals_colour(player);
	int length = current->run.game.snakes[player].length;
	box = middle_row(box, 3 * layout_line(layout, TEXT_BODY));
	draw_text(layout, share_down(box, 0, 3, 0),
		  rivals_name(layout, &current->run, player, box.w).text,
		  style_of(TEXT_BODY, colour));
	draw_pips(layout, share_down(box, 1, 3, 0), current->match.wins[player],
		  MATCH_ROUNDS_TO_WIN, colour);
	draw_text(layout, share_down(box, 2, 3, 0),
		  phrase_counting(layout->language, WORD_OF_LENGTH, length).text,
		  style_of(TEXT_BODY, colour));
}

/* The name over the pips and the length, or before them where the box is low. */
static void draw_compact(const struct layout *layout, struct rect box,
			 const struct current_game *current, int player)
{
	enum colour colour = rivals_colour(player);
	int figures = layout_across(layout, PIPS_WIDTH + LENGTH_WIDTH);
	struct rect name = {0};
	if (box.h >= (layout->cells ? 2 : 2 * TEXT_PIXELS_MIN + layout->gap.y)) {
		box = middle_row(box, 2 * layout_line(layout, TEXT_BODY));
		name = cut_top(&box, box.h / 2, 0);
	} else if (box.w >= 2 * figures) {
		name = cut_left(&box, box.w - figures, 0);
	}
	if (!rect_is_empty(name))
		draw_text(layout, name, rivals_name(layout, &current->run, player, name.w).text,
			  style_of(TEXT_BODY, colour));
	box = middle_column(box, figures);
	/* On a result, a bare number would be taken for the wins. */
	const struct game *game = &current->run.game;
	if (!game_is_over(game) || game_bell_has_rung(game))
		draw_text(layout, cut_right(&box, box.w * 2 / 5, 0),
			  phrase_of_number(game->snakes[player].length).text,
			  style_of(TEXT_BODY, colour));
	draw_pips(layout, box, current->match.wins[player], MATCH_ROUNDS_TO_WIN, colour);
}

void rivals_draw(const struct layout *layout, const struct rect boxes[PLAYERS_MAX],
		 const struct model *model)
{
	int length_width = text_width(
		layout, phrase_counting(layout->language, WORD_OF_LENGTH, LENGTH_WIDEST).text,
		TEXT_SMALL);
	int height = min_int(boxes[0].h, boxes[1].h);
	for (int player = 0; player < PLAYERS_MAX; player++) {
		if (height >= tall_height(layout))
			draw_tall(layout, boxes[player], &model->current, player);
		else if (height >= 3 * layout_line(layout, TEXT_SMALL) &&
			 length_width <= boxes[0].w)
			draw_in_three_lines(layout, boxes[player], &model->current, player);
		else
			draw_compact(layout, boxes[player], &model->current, player);
	}
}

void rivals_draw_clock(const struct layout *layout, struct rect area, const struct model *model)
{
	int line = layout_line(layout, TEXT_SMALL);
	if (area.h >= 2 * line)
		draw_text(layout, cut_top(&area, line, 0),
			  phrase_counting(layout->language, WORD_ROUND, model_round(model)).text,
			  style_of(TEXT_SMALL, COLOUR_TEXT_SOFT));
	draw_bar(layout, cut_top(&area, line, 0), GAME_ROUND_STEPS - model->current.run.game.steps,
		 GAME_ROUND_STEPS, COLOUR_TEXT);
}
