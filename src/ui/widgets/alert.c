#include "ui/widgets/alert.h"

#include <string.h>

#define PARAGRAPHS_MAX 4
#define PER_CENT_LEAST 40 /* of the em; no text gets smaller than TEXT_PIXELS_MIN */
#define PER_CENT_STEP 10

struct alert {
	int count;
	struct paragraph {
		char text[CONFIG_MESSAGE_SIZE];
		enum text_size size;
		enum colour colour;
	} paragraphs[PARAGRAPHS_MAX];
};

static bool shows_loss(const struct model *model)
{
	return model_is_kiosk(model) && model->records.unseen_loss == LOSS_TOTAL;
}

bool alert_is_due(const struct model *model)
{
	return model_shows_fault(model) || model_is_out_of_order(model) || shows_loss(model);
}

struct phrase alert_fault_place(enum language language, const struct config_fault *fault)
{
	enum word word = fault->line ? WORD_FAULT_IN_LINE : WORD_FAULT_IN_FILE;
	return phrase_join(phrase_of(fault->file), phrase_counting(language, word, fault->line));
}

struct phrase alert_missing_output(const struct model *model)
{
	return phrase_fill(phrase_of_word(model_language(model), WORD_OUTPUT_MISSING),
			   settings_get(&model->settings, SETTING_OUTPUT)->text);
}

static void add(struct alert *alert, const char *text, enum text_size size, enum colour colour)
{
	struct paragraph *paragraph = &alert->paragraphs[alert->count];
	*paragraph = (struct paragraph){.size = size, .colour = colour};
	memcpy(paragraph->text, text, strnlen(text, sizeof paragraph->text - 1));
	alert->count += text[0] != '\0';
}

static void add_fault(struct alert *alert, enum language language, const struct model *model)
{
	const struct config_faults *faults = &model->config_faults;
	if (!faults->count) {
		add(alert, alert_missing_output(model).text, TEXT_BODY, COLOUR_EMPHASIS);
		add(alert, word_text(language, WORD_OUTPUT_FIX), TEXT_BODY, COLOUR_TEXT);
		return;
	}
	/* With no shell there is only the one drive, and Status has the whole path. */
	struct config_fault fault = faults->first[0];
	const char *name = strrchr(fault.file, '/');
	if (name && name[1])
		memmove(fault.file, name + 1, strlen(name));
	int more = faults->count - 1 + model->display.output_is_missing;
	add(alert, alert_fault_place(language, &fault).text, TEXT_BODY, COLOUR_EMPHASIS);
	add(alert, fault.message, TEXT_BODY, COLOUR_TEXT);
	add(alert, phrase_counting(language, more ? WORD_MORE_FAULTS : WORD_NONE, more).text,
	    TEXT_SMALL, COLOUR_TEXT_SOFT);
}

/* The first thing that stands between the owner and a machine that works. */
static enum word next_step(const struct model *model)
{
	enum menu_access access = model_menu_access(model);
	bool is_out_of_order = model_is_out_of_order(model);
	if (is_out_of_order && model_doubts_price(model) &&
	    model->settings.layers[ORIGIN_FILE].has_fault)
		return WORD_OWNER_MEND_FILE;
	if (is_out_of_order && !model_doubts_price(model) && !model_needs_coin_taught(model))
		return WORD_OWNER_PLUG_IN_COIN;
	if (access == ACCESS_LOCKED_UNTIL_RESTART)
		return WORD_OWNER_RESTART;
	if (access >= ACCESS_LOCKED_BY_LOSS && access <= ACCESS_LOCKED_BY_AGE)
		return WORD_OWNER_WRITE_PIN;
	if (!is_out_of_order)
		return WORD_OWNER_SEE_STATUS;
	return model_doubts_price(model) ? WORD_OWNER_SET_PRICE : WORD_OWNER_SET_UP_COIN;
}

static struct alert alert_of(const struct model *model)
{
	struct alert alert = {0};
	enum language language = model_language(model);
	struct phrase heading = phrase_of_word(language, WORD_TAKES_NO_COINS);
	struct phrase plea = phrase_of_word(language, WORD_INSERT_NO_COINS);
	if (model_shows_fault(model)) {
		if (model_is_out_of_order(model))
			add(&alert, phrase_join(heading, plea).text, TEXT_LARGE, COLOUR_EMPHASIS);
		add_fault(&alert, language, model);
		return alert;
	}
	if (model_is_out_of_order(model)) {
		add(&alert, heading.text, TEXT_HEADING, COLOUR_EMPHASIS);
		add(&alert, plea.text, TEXT_LARGE, COLOUR_TEXT);
	}
	if (shows_loss(model))
		add(&alert, word_text(language, WORD_STATE_LOST), TEXT_LARGE, COLOUR_EMPHASIS);
	add(&alert, word_text(language, next_step(model)), TEXT_BODY, COLOUR_TEXT_SOFT);
	return alert;
}

static struct layout scaled(const struct layout *layout, int per_cent)
{
	struct layout own = layout_fitted(layout, layout->em.y * per_cent / 100, 10);
	own.gap.x = own.gap.x * per_cent / 100;
	own.gap.y = own.gap.y * (per_cent - PER_CENT_LEAST) / (100 - PER_CENT_LEAST);
	return layout_verbatim(&own);
}

/* Two phrases that do not fit on one line are parted where the dot joins them. */
static const char *text_within(const struct layout *layout, int width,
			       const struct paragraph *paragraph, struct paragraph *copy)
{
	*copy = *paragraph;
	char *dot = strstr(copy->text, word_text(LANGUAGE_ENGLISH, WORD_BETWEEN));
	if (dot && text_width(layout, copy->text, copy->size) > width) {
		const char *second = dot + strlen(word_text(LANGUAGE_ENGLISH, WORD_BETWEEN));
		*dot = '\n';
		memmove(dot + 1, second, strlen(second) + 1);
	}
	return copy->text;
}

static int height_of(const struct layout *layout, int width, const struct alert *alert)
{
	int height = layout->gap.y;
	width -= 2 * layout->gap.x;
	for (int i = 0; i < alert->count; i++) {
		struct paragraph paragraph;
		const char *text = text_within(layout, width, &alert->paragraphs[i], &paragraph);
		height += paragraph_height(layout, width, text, paragraph.size) + layout->gap.y;
	}
	return height;
}

int alert_height(const struct layout *layout, int width, const struct model *model)
{
	struct alert alert = alert_of(model);
	struct layout own = scaled(layout, 100);
	return height_of(&own, width, &alert);
}

int alert_least_height(const struct layout *layout, int width, const struct model *model)
{
	struct alert alert = alert_of(model);
	struct layout own = scaled(layout, PER_CENT_LEAST);
	return height_of(&own, width, &alert);
}

void alert_draw(const struct layout *layout, struct rect area, const struct model *model)
{
	struct alert alert = alert_of(model);
	struct layout own = scaled(layout, 100);
	for (int per_cent = 100;
	     per_cent > PER_CENT_LEAST && height_of(&own, area.w, &alert) > area.h;)
		own = scaled(layout, per_cent -= PER_CENT_STEP);
	area = middle_row(area, height_of(&own, area.w, &alert));
	draw_plate(&own, area, COLOUR_PLATE, 0);
	area = rect_inset(area, own.gap.x, own.gap.y);
	for (int i = 0; i < alert.count; i++) {
		struct paragraph paragraph;
		const char *text = text_within(&own, area.w, &alert.paragraphs[i], &paragraph);
		int height = paragraph_height(&own, area.w, text, paragraph.size);
		draw_paragraph(&own, cut_top(&area, height, own.gap.y), text,
			       style_of(paragraph.size, paragraph.colour));
	}
}
