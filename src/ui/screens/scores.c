#include "ui/screen.h"
#include "ui/setting_words.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/board_layout.h"
#include "ui/widgets/hints.h"

#define PLACE_SHOWN_MS SECOND_MS /* in attract mode */

enum {
	TARGET_LIST = 1,
	TARGET_NEXT_RULES,
	TARGET_PREVIOUS_RULES,
	TARGET_BACK,
	TARGET_REPLAY,
};

struct scores {
	enum rules rules;
	int place;
	bool is_on_replay; /* the selection is on that button, and `place` is 0 */
};
SCREEN_STATE(scores);

static bool follows_game(const struct context *context)
{
	return context->ui->previous.screen == SCREEN_INITIALS;
}

static void enter(const struct context *context)
{
	const struct model *model = context->model;
	struct scores *state = state_of(context);
	state->rules = (enum rules)model_setting(model, SETTING_RULES);
	if (follows_game(context))
		*state = (struct scores){model->current.run.game.params.rules,
					 .place = model->current.place};
	else if (context->ui->previous.screen == SCREEN_REPLAY)
		state->rules = model->playback.game.params.rules;
	else if (model->attracting)
		screen_set_timer(context, PLACE_SHOWN_MS);
}

static struct request show_next_place(const struct context *context)
{
	struct scores *state = state_of(context);
	state->place =
		(state->place + 1) % max_int(1, context->model->records.tables[state->rules].count);
	if (!context->model->asleep)
		screen_set_timer(context, PLACE_SHOWN_MS);
	return request_of(REQUEST_NONE);
}

static bool offers_replay(const struct model *model, const struct scores *state)
{
	return model_has_replay(model, state->rules) && !model->attracting;
}

/* Ten rows are each too thin for a finger, so the list is one target, which works as a slider. */
static int place_under(const struct scene *scene, struct point at)
{
	for (const struct item *item = scene->items; item < scene->items + scene->count; item++)
		if (item->kind == ITEM_BUTTON && item->target == TARGET_LIST)
			return (at.y - item->box.y) * SCORES_MAX / item->box.h;
	return 0;
}

/* The replay's button comes before the first place, and after the last. */
static void move_selection(const struct model *model, struct scores *state, int down)
{
	int count = model->records.tables[state->rules].count;
	int place = (state->is_on_replay ? -1 : state->place) + down;
	state->is_on_replay = offers_replay(model, state) && (place < 0 || place == count);
	state->place = state->is_on_replay ? 0 : place;
}

static struct request take_input(const struct context *context, const struct input *input)
{
	struct scores *state = state_of(context);
	if (input_taps(input, TARGET_REPLAY) || (state->is_on_replay && input_accepts(input)))
		return (struct request){REQUEST_REPLAY, .rules = state->rules};
	if (input_accepts(input) || input_taps(input, TARGET_BACK))
		return request_return(SCREEN_TITLE);

	struct scores before = *state;
	int step = input->repeat ? 0
				 : input_along(input, DIRECTION_RIGHT) +
					   input_taps(input, TARGET_NEXT_RULES) -
					   input_taps(input, TARGET_PREVIOUS_RULES);
	int down = input->kind == INPUT_PRESS ? input_along(input, DIRECTION_DOWN) : 0;
	if (step)
		*state = (struct scores){
			.rules = (enum rules)wrap_int((int)state->rules + step, RULES_COUNT)};
	else if (input->target == TARGET_LIST && input->kind != INPUT_LIFT)
		*state = (struct scores){state->rules,
					 .place = place_under(&context->model->shown, input->at)};
	else if (down)
		move_selection(context->model, state, down);
	state->place = max_int(
		0, min_int(state->place, context->model->records.tables[state->rules].count - 1));
	return request_if(state->rules != before.rules || state->place != before.place ||
				  state->is_on_replay != before.is_on_replay,
			  REQUEST_HANDLED);
}

static void draw_row(const struct layout *layout, struct rect row, const struct score *score,
		     int place, bool selected)
{
	struct text_style style = style_of(TEXT_BODY, selected ? COLOUR_ON_BUTTON : COLOUR_TEXT);
	if (selected)
		draw_highlight(layout, row, TARGET_LIST);
	row = rect_inset(row, layout->gap.x, 0);
	bool is_wide = row.w >= layout_across(layout, 120);
	int unit = row.w / (is_wide ? 20 : 14);
	style.align = ALIGN_RIGHT;
	style.colour = score || selected ? style.colour : COLOUR_TEXT_FAINT;
	draw_text(layout, cut_left(&row, 3 * unit, unit), phrase_of_number(place + 1).text, style);
	if (!score)
		return;
	if (is_wide) {
		struct text_style small = style;
		small.size = TEXT_SMALL;
		draw_text(
			layout, cut_right(&row, row.w * 3 / 8, 0),
			layout_word(layout, score->params.wrap ? WORD_WITH_WRAP : WORD_WITH_WALLS),
			small);
	}
	draw_text(layout, cut_right(&row, row.w / 2, 0), phrase_of_number(score->points).text,
		  style);
	style.align = ALIGN_LEFT;
	draw_text(layout, row, score_initials(score), style);
}

static void draw_list(const struct layout *layout, struct rect area,
		      const struct score_table *table, int selected)
{
	int row = min_int(area.h / SCORES_MAX, layout_down(layout, 18));
	area.h = row * SCORES_MAX;
	draw_plate(layout, area, COLOUR_NONE, TARGET_LIST);
	for (int place = 0; place < SCORES_MAX; place++)
		draw_row(layout, share_down(area, place, SCORES_MAX, 0),
			 place < table->count ? &table->entries[place] : NULL, place,
			 place == selected && table->count > 0);
}

static struct phrase caption_of(const struct score *score, enum language language)
{
	static const enum word causes[FATE_COUNT] = {
		[FATE_WALL] = WORD_IT_HIT_WALL,
		[FATE_SELF] = WORD_IT_HIT_SELF,
		[FATE_WON] = WORD_IT_WON,
		[FATE_ABANDONED] = WORD_IT_WAS_LEFT,
	};
	enum word cause = causes[score->fate];
	struct phrase reach = phrase_counting(language, WORD_OF_LENGTH, score->length);
	if (score->maze) {
		cause = score->fate == FATE_WON ? WORD_IT_CLEARED_MAZES : cause;
		reach = phrase_counting(language, WORD_MAZE_IS, score->maze);
	}
	return phrase_join(reach, phrase_of_word(language, cause));
}

/* Where a finger's height cannot be spared, the heading above the button takes its taps too. */
static void draw_replay_button(const struct layout *layout, struct rect *list, bool selected)
{
	int spare = list->h - SCORES_MAX * layout_line(layout, TEXT_SMALL) - layout->spacing;
	int wanted = max_int(layout->touch, layout_line(layout, TEXT_LARGE));
	int height = max_int(min_int(wanted, spare), list->h / (SCORES_MAX + 1));
	struct rect box = cut_top(list, height, height < spare ? layout->spacing : 0);
	int lacking = layout->touch - height;
	if (lacking > 0)
		draw_plate(layout,
			   (struct rect){box.x, max_int(0, box.y - lacking), box.w, layout->touch},
			   COLOUR_NONE, TARGET_REPLAY);
	draw_button(layout, box, layout_word(layout, WORD_WATCH_RECORD),
		    lacking > 0 ? 0 : TARGET_REPLAY, selected);
}

static void draw_record(const struct layout *layout, struct rect area, const struct model *model,
			const struct scores *state)
{
	const struct score_table *table = &model->records.tables[state->rules];
	if (state->place >= table->count) {
		draw_paragraph(layout, area, layout_word(layout, WORD_NO_SCORES),
			       style_of(TEXT_BODY, COLOUR_TEXT_SOFT));
		return;
	}
	const struct score *score = &table->entries[state->place];
	int line = layout_line(layout, TEXT_SMALL);
	int lines = area.w < layout_across(layout, 130) ? 3 : 1;
	int height = max_int(lines * line, layout_line(layout, TEXT_BODY));
	int gap = layout_caption_gap(layout);
	area = middle_row(area, area.w + gap + height);
	draw_hint(layout, cut_bottom(&area, height, gap), model,
		  caption_of(score, layout->language).text);
	draw_score_board(layout, area, score);
}

static void draw_buttons(const struct context *context, const struct layout *layout,
			 struct rect row)
{
	if (context->model->attracting) {
		draw_invitation(layout, row, context->model);
		return;
	}
	struct rect left = share_across(row, 0, 2, layout->gap.x);
	draw_plate(layout, left, COLOUR_PLATE, TARGET_NEXT_RULES);
	/* Where a finger is wider than the arrow's third, its target grows away from the name. */
	int reach = max_int(layout->touch, left.w / 3);
	draw_plate(layout,
		   (struct rect){max_int(0, left.x + left.w / 3 - reach), left.y, reach, left.h},
		   COLOUR_NONE, TARGET_PREVIOUS_RULES);
	struct text_style arrow = style_of(TEXT_SMALL, COLOUR_TEXT_SOFT);
	int width = layout_across(layout, 12);
	left = rect_inset(left, layout->gap.x / 2, 0);
	draw_marker(layout, cut_left(&left, width, 0), MARKER_LEFT, arrow);
	draw_marker(layout, cut_right(&left, width, 0), MARKER_RIGHT, arrow);
	draw_text(layout, left, layout_word(layout, rules_word(state_of(context)->rules)),
		  style_of(TEXT_BODY, COLOUR_TEXT));
	enum word leave = follows_game(context) ? WORD_DONE : WORD_BACK;
	draw_button(layout, share_across(row, 1, 2, layout->gap.x), layout_word(layout, leave),
		    TARGET_BACK, !state_of(context)->is_on_replay);
}

static void draw(const struct context *context, const struct layout *layout)
{
	struct board_layout boxes = board_layout_for_list(layout);
	const struct scores *state = state_of(context);
	struct rect list = boxes.rest;
	struct rect record = boxes.board;
	bool is_wide = !rect_is_empty(record);
	draw_buttons(context, layout, boxes.corner);

	struct phrase heading =
		phrase_join(phrase_of_word(layout->language, WORD_TOP_TEN),
			    phrase_of_word(layout->language, rules_word(state->rules)));
	banner_draw_strip(layout, &list, context->model);
	draw_heading(layout, &list, heading.text, is_wide ? TEXT_HEADING : TEXT_LARGE);
	if (!is_wide)
		record = list.h < 2 * SCORES_MAX * layout_line(layout, TEXT_SMALL)
				 ? cut_right(&list, list.w / 2, layout->gap.x)
				 : cut_bottom(&list, list.h / 2, layout->gap.y);
	if (offers_replay(context->model, state))
		draw_replay_button(layout, &list, state->is_on_replay);
	draw_list(layout, list, &context->model->records.tables[state->rules],
		  state->is_on_replay ? -1 : state->place);
	draw_record(layout, record, context->model, state);
}

const struct screen screen_scores = {
	.parent = SCREEN_TITLE,
	.enter = enter,
	.timer = show_next_place,
	.input = take_input,
	.draw = draw,
};
