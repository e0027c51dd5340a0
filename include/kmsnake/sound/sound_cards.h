#ifndef KMSNAKE_SOUND_SOUND_CARDS_H
#define KMSNAKE_SOUND_SOUND_CARDS_H

/* Which sound card `audio = auto` takes. */

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define SOUND_CARDS_MAX 8

/* As ALSA names it. */
struct sound_card {
	char id[16], driver[16], name[32];
	bool display_is_mute; /* an HDMI port whose display lists no audio format */
};

struct sound_cards {
	int count;
	struct sound_card list[SOUND_CARDS_MAX];
};

/* From the most wanted to the least. */
enum sound_card_kind {
	SOUND_CARD_USB,
	SOUND_CARD_ADDED, /* an I²S board, or whatever else someone took the trouble to fit */
	SOUND_CARD_HDMI,
	SOUND_CARD_JACK,
	SOUND_CARD_BEEPER, /* never taken */
};

enum sound_card_kind sound_card_kind(const struct sound_card *card);

/* An ELD is the summary of a display's EDID that the kernel passes on to the sound driver. */
bool sound_eld_lists_audio(const uint8_t *eld, size_t size);

/* The cards worth trying, best first. Of the HDMI ports, that is only the one of `connector`; if
 * that is "", for not known, they all come after the jack. One whose display is mute comes last. */
struct sound_cards sound_cards_rank(const struct sound_cards *cards, const char *connector);

#endif
