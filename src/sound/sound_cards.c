#include "kmsnake/sound/sound_cards.h"

#include <string.h>

#include "kmsnake/base/numbers.h"

#define VC4_ID "vc4hdmi"
#define HDMI_CONNECTOR "HDMI-A-"
#define RANK_UNKNOWN_PORT (SOUND_CARD_JACK + 1)
#define RANK_MUTE_DISPLAY (RANK_UNKNOWN_PORT + 1)
#define RANK_NEVER (RANK_MUTE_DISPLAY + 1)

/* The upper half of this byte counts the short audio descriptors. */
#define ELD_FORMATS_BYTE 5

static bool starts_with(const char *text, const char *start)
{
	return strncmp(text, start, strlen(start)) == 0;
}

enum sound_card_kind sound_card_kind(const struct sound_card *card)
{
	/* An I²S card can have any name, so it is what is left when the others are known. */
	static const struct {
		const char *mark;
		enum sound_card_kind kind;
	} marks[] = {
		{"USB-Audio", SOUND_CARD_USB},  {"hdmi", SOUND_CARD_HDMI},
		{"HDMI", SOUND_CARD_HDMI},      {"bcm2835", SOUND_CARD_JACK},
		{"HDA-Intel", SOUND_CARD_JACK}, {"PC-Speaker", SOUND_CARD_BEEPER},
	};
	for (int i = 0; i < COUNT_OF(marks); i++)
		if (strstr(card->id, marks[i].mark) || strstr(card->driver, marks[i].mark) ||
		    strstr(card->name, marks[i].mark))
			return marks[i].kind;
	return SOUND_CARD_ADDED;
}

bool sound_eld_lists_audio(const uint8_t *eld, size_t size)
{
	return size > ELD_FORMATS_BYTE && eld[ELD_FORMATS_BYTE] >> 4 > 0;
}

/* A Pi with two ports counts its cards from 0, and its connectors from 1. */
static bool serves(const struct sound_card *card, const char *connector)
{
	if (!starts_with(connector, HDMI_CONNECTOR))
		return false;
	if (!starts_with(card->id, VC4_ID))
		return true;
	char port = card->id[strlen(VC4_ID)];
	return !port || connector[strlen(HDMI_CONNECTOR)] == port + 1;
}

static int rank_of(const struct sound_card *card, const char *connector)
{
	enum sound_card_kind kind = sound_card_kind(card);
	if (kind != SOUND_CARD_HDMI)
		return kind == SOUND_CARD_BEEPER ? RANK_NEVER : (int)kind;
	if (*connector && !serves(card, connector))
		return RANK_NEVER;
	if (card->display_is_mute)
		return RANK_MUTE_DISPLAY;
	return *connector ? SOUND_CARD_HDMI : RANK_UNKNOWN_PORT;
}

struct sound_cards sound_cards_rank(const struct sound_cards *cards, const char *connector)
{
	struct sound_cards ranked = {0};
	for (int rank = 0; rank < RANK_NEVER; rank++)
		for (int i = 0; i < cards->count; i++)
			if (rank_of(&cards->list[i], connector) == rank)
				ranked.list[ranked.count++] = cards->list[i];
	return ranked;
}
