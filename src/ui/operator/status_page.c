/* How saving, sound, the display and the controls are doing. What is wrong is in red. */

#include "ui/widgets/page.h"
#include "ui/widgets/status.h"

struct diagnosis {
	struct phrase text;
	bool is_wrong;
};

static struct diagnosis of_sound(const struct model *model, enum language language)
{
	if (model_setting(model, SETTING_AUDIO) == AUDIO_OFF)
		return (struct diagnosis){phrase_of_word(language, WORD_SOUND_OFF), false};
	enum word word = model->sound_works ? WORD_SOUND_WORKS : WORD_SOUND_MISSING;
	return (struct diagnosis){phrase_of_word(language, word), !model->sound_works};
}

static struct diagnosis of_display(const struct display_facts *display, enum language language)
{
	struct phrase size = phrase_fill_number(
		phrase_counting(language, WORD_DISPLAY_IS, display->size.x), display->size.y);
	struct phrase speed =
		phrase_of_word(language, display->slow ? WORD_DISPLAY_SLOW : WORD_NONE);
	return (struct diagnosis){phrase_join(size, speed), display->slow};
}

static struct diagnosis of_controls(const struct model *model, enum language language)
{
	int count = 0;
	for (enum device_kind kind = DEVICE_IGNORED + 1; kind < DEVICE_KIND_COUNT; kind++)
		count += model->plugged.count[kind];
	return (struct diagnosis){phrase_counting(language, WORD_CONTROLS_PLUGGED, count),
				  count == 0};
}

static void draw(const struct context *context, const struct layout *layout)
{
	const struct model *model = context->model;
	enum language language = layout->language;
	const struct diagnosis diagnoses[] = {
		{phrase_of_word(language, status_storage(model->storage)),
		 model->storage != STORAGE_FINE},
		of_sound(model, language),
		of_display(&model->display, language),
		of_controls(model, language),
	};
	struct rect area = page_with_buttons(context, layout, WORD_HEALTH);
	area = rect_centred(area, area.w, min_int(area.h, layout_down(layout, 120)));
	for (int i = 0; i < COUNT_OF(diagnoses); i++)
		draw_paragraph(
			layout, share_down(area, i, COUNT_OF(diagnoses), 0), diagnoses[i].text.text,
			style_of(TEXT_BODY, diagnoses[i].is_wrong ? COLOUR_EMPHASIS : COLOUR_TEXT));
}

const struct screen screen_status = {
	.parent = SCREEN_PICTURE_SETTINGS,
	.list = page_list_back,
	.draw = draw,
};
