/* How saving, sound, the display and the controls are doing. What is wrong comes first, in red.
 * A fault of the configuration has a page to itself, since it comes with its fix. */

#include "ui/operator/status_page.h"

#include "kmsnake/input/closed_switches.h"
#include "ui/setting_words.h"
#include "ui/widgets/alert.h"
#include "ui/widgets/hints.h"
#include "ui/widgets/page.h"

#define REPORTS_A_PAGE 4
#define JAMMED_MS MINUTE_MS

/* With no text, there is nothing to say. */
struct report {
	struct phrase text;
	bool is_wrong;
};

struct status_page {
	int page;
};
SCREEN_STATE(status_page);

static struct report of_storage(const struct model *model, enum language language)
{
	bool has_no_partition = model->storage == STORAGE_NO_PARTITION;
	enum word word = has_no_partition ? WORD_FLASH_AGAIN : hint_storage(model->storage);
	return (struct report){phrase_of_word(language, word), model->storage != STORAGE_FINE};
}

static struct report of_loss(const struct model *model, enum language language)
{
	static const enum word words[] = {
		[LOSS_RESCUED] = WORD_STATE_RESCUED, [LOSS_TOTAL] = WORD_STATE_LOST};
	bool is_said = model->storage == STORAGE_LOST;
	return (struct report){phrase_of_word(language, is_said ? WORD_NONE : words[model->loss]),
			       true};
}

static struct report of_price(const struct model *model, enum language language)
{
	enum word word = model_doubts_price(model) ? WORD_PRICE_IN_DOUBT : WORD_NONE;
	return (struct report){phrase_of_word(language, word), true};
}

static struct report of_sound(const struct model *model, enum language language)
{
	if (model_setting(model, SETTING_AUDIO) == AUDIO_OFF ||
	    !model_setting(model, SETTING_VOLUME))
		return (struct report){phrase_of_word(language, WORD_SOUND_OFF), false};
	if (!model->sound_was_tried)
		return (struct report){phrase_of_word(language, WORD_SOUND_UNTRIED), false};
	enum word word = model->sound_works ? WORD_SOUND_WORKS : WORD_SOUND_MISSING;
	return (struct report){phrase_of_word(language, word), !model->sound_works};
}

static struct report of_display(const struct model *model, enum language language)
{
	const struct display_facts *display = &model->display;
	struct phrase size = phrase_fill_number(
		phrase_counting(language, WORD_DISPLAY_IS, display->size.x), display->size.y);
	struct phrase speed =
		phrase_of_word(language, display->slow ? WORD_DISPLAY_SLOW : WORD_NONE);
	return (struct report){phrase_join(size, speed), display->slow};
}

static struct report of_controls(const struct model *model, enum language language)
{
	int count = 0;
	for (enum device_kind kind = DEVICE_IGNORED + 1; kind < DEVICE_KIND_COUNT; kind++)
		count += model->plugged.count[kind];
	return (struct report){phrase_counting(language, WORD_CONTROLS_PLUGGED, count), count == 0};
}

static struct report of_switch(const struct model *model, const struct input *press)
{
	char name[CONTROL_NAME_SIZE];
	control_format(&model->names, press->control, name);
	enum language language = model_language(model);
	struct phrase text = phrase_fill(phrase_of_word(language, WORD_JAMMED), name);
	return (struct report){
		phrase_join(text, device_phrase(language, &model->controls, press->device)), true};
}

static struct report of_coin(const struct model *model, enum language language)
{
	static const enum word words[] = {
		[COIN_GUESSED] = WORD_COIN_GUESSED,
		[COIN_KNOWN] = WORD_NONE,
		[COIN_PARTLY_MISSING] = WORD_COIN_MISSING,
		[COIN_MISSING] = WORD_COIN_MISSING,
	};
	enum coin_status coin = controls_coin_status(&model->controls);
	enum word word = words[coin];
	if (!settings_know_coin(&model->settings) && model_price(model) == 0)
		word = WORD_NONE;
	else if (model_needs_coin_taught(model))
		word = WORD_COIN_UNKNOWN;
	return (struct report){phrase_of_word(language, word), true};
}

static struct report of_more_faults(const struct model *model, enum language language)
{
	int more = model->config_faults.count - CONFIG_FAULTS_KEPT;
	return (struct report){
		phrase_counting(language, more > 0 ? WORD_MORE_FAULTS : WORD_NONE, more), true};
}

static struct report of_mazes(const struct model *model, enum language language)
{
	enum word word = model->mazes == &built_in_mazes ? WORD_BUILT_IN_MAZES : WORD_OWN_MAZES;
	return (struct report){phrase_counting(language, word, model->mazes->count), false};
}

static struct report (*const checks[])(const struct model *model, enum language language) = {
	of_more_faults, of_storage,  of_loss, of_price, of_sound,
	of_display,     of_controls, of_coin, of_mazes,
};

#define REPORTS_MAX (COUNT_OF(checks) + CLOSED_SWITCHES_MAX)

static int gather(const struct model *model, struct report reports[REPORTS_MAX])
{
	int count = 0;
	struct closed_switches closed = closed_switches_list(&model->controls);
	for (int i = 0; i < closed.count && model->now - closed.presses[i].time >= JAMMED_MS; i++)
		reports[count++] = of_switch(model, &closed.presses[i]);
	for (int wrong = 1; wrong >= 0; wrong--) {
		for (int i = 0; i < COUNT_OF(checks); i++) {
			struct report report = checks[i](model, model_language(model));
			if (report.text.text[0] && report.is_wrong == wrong)
				reports[count++] = report;
		}
	}
	return count;
}

static int count_fault_pages(const struct model *model)
{
	return min_int(model->config_faults.count, CONFIG_FAULTS_KEPT) +
	       model->display.output_is_missing;
}

int status_page_count_faults(const struct model *model)
{
	struct report reports[REPORTS_MAX];
	/* One of the reports only stands for the faults that have no page. */
	int faults = model->config_faults.count - (model->config_faults.count > CONFIG_FAULTS_KEPT);
	faults += model->display.output_is_missing;
	for (int i = gather(model, reports); i-- > 0;)
		faults += reports[i].is_wrong;
	return faults;
}

static int count_pages(const struct model *model)
{
	struct report reports[REPORTS_MAX];
	return count_fault_pages(model) +
	       max_int(1, (gather(model, reports) + REPORTS_A_PAGE - 1) / REPORTS_A_PAGE);
}

static void list(const struct context *context, struct menu *menu)
{
	menu_add_back(menu, ENTRY_HALF);
	if (count_pages(context->model) > 1)
		menu_add(menu, ENTRY_HALF, WORD_MORE, request_of(REQUEST_HANDLED));
}

static void turn_page(const struct context *context, int step)
{
	state_of(context)->page += step;
}

/* A switch becomes stuck with no event to say so. */
static void look_again_soon(const struct context *context)
{
	screen_set_timer(context, SECOND_MS);
}

static struct request timer(const struct context *context)
{
	look_again_soon(context);
	return request_of(REQUEST_NONE);
}

static void draw_fault(const struct layout *layout, struct rect area, const struct model *model,
		       int page)
{
	struct phrase place = alert_missing_output(model);
	const char *fix = layout_word(layout, WORD_OUTPUT_FIX);
	int index = page - model->display.output_is_missing;
	if (index >= 0) {
		place = alert_fault_place(layout->language, &model->config_faults.first[index]);
		fix = model->config_faults.first[index].message;
	}
	draw_paragraph(layout, cut_top(&area, area.h / 3, 0), place.text,
		       style_of(TEXT_BODY, COLOUR_EMPHASIS));
	struct layout verbatim = layout_verbatim(layout);
	draw_paragraph(&verbatim, area, fix, style_of(TEXT_BODY, COLOUR_TEXT));
}

/* A fault is marked as well as coloured. */
static void draw_report(const struct layout *layout, struct rect box, const struct report *report)
{
	struct text_style style =
		style_of(TEXT_BODY, report->is_wrong ? COLOUR_EMPHASIS : COLOUR_TEXT);
	if (report->is_wrong) {
		int mark = layout_across(layout, 12);
		box = middle_column(box, mark + text_width(layout, report->text.text, TEXT_BODY));
		draw_marker(layout, cut_left(&box, mark, 0), MARKER_CROSS,
			    style_of(TEXT_SMALL, style.colour));
	}
	draw_paragraph(layout, box, report->text.text, style);
}

static void draw(const struct context *context, const struct layout *layout)
{
	const struct model *model = context->model;
	struct phrase version =
		phrase_fill(phrase_of_word(layout->language, WORD_VERSION_IS), KMSNAKE_VERSION);
	struct rect area = page_draw_buttons(layout, context->menu,
					     page_frame(layout, model, WORD_HEALTH, version.text));
	area = middle_row(area, layout_down(layout, 120));
	int page = state_of(context)->page % count_pages(model);
	if (page < count_fault_pages(model)) {
		draw_fault(layout, area, model, page);
		return;
	}
	struct report reports[REPORTS_MAX];
	int count = gather(model, reports);
	int first = (page - count_fault_pages(model)) * REPORTS_A_PAGE;
	for (int i = first; i < min_int(count, first + REPORTS_A_PAGE); i++)
		draw_report(layout, share_down(area, i - first, REPORTS_A_PAGE, 0), &reports[i]);
}

const struct screen screen_status = {
	.parent = SCREEN_OPERATOR,
	.enter = look_again_soon,
	.timer = timer,
	.list = list,
	.step = turn_page,
	.draw = draw,
};
