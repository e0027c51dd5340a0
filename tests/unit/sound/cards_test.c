#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

#include "kmsnake/base/numbers.h"
#include "kmsnake/sound/sound_cards.h"

static const struct sound_card known[] = {
	{"Headphones", "bcm2835_headpho", "bcm2835 Headphones"},
	{"vc4hdmi", "vc4-hdmi", "vc4-hdmi"},
	{"vc4hdmi0", "vc4-hdmi", "vc4-hdmi-0"},
	{"vc4hdmi1", "vc4-hdmi", "vc4-hdmi-1"},
	{"Device", "USB-Audio", "USB Audio Device"},
	{"sndrpihifiberry", "RPi-simple", "snd_rpi_hifiberry_dac"},
	{"pcsp", "PC-Speaker", "pcsp"},
};

#define PI_4 "Headphones vc4hdmi0 vc4hdmi1"

/* From the ids of the cards that are present, to the ids of those to try. */
static const char *order(const char *present, const char *connector)
{
	struct sound_cards cards = {0};
	char id[sizeof(known->id)];
	for (int used; sscanf(present, "%15s%n", id, &used) == 1; present += used)
		for (int i = 0; i < COUNT_OF(known); i++)
			if (strcmp(known[i].id, id) == 0)
				cards.list[cards.count++] = known[i];

	static char ids[256];
	struct sound_cards ranked = sound_cards_rank(&cards, connector);
	size_t length = 0;
	ids[0] = '\0';
	for (int i = 0; i < ranked.count; i++)
		length += (size_t)snprintf(ids + length, sizeof(ids) - length, "%s%s", i ? " " : "",
					   ranked.list[i].id);
	return ids;
}

Test(sound_cards, sound_follows_the_hdmi_port_in_use)
{
	cr_assert_str_eq(order(PI_4, "HDMI-A-1"), "vc4hdmi0 Headphones");
	cr_assert_str_eq(order(PI_4, "HDMI-A-2"), "vc4hdmi1 Headphones");
	cr_assert_str_eq(order("Headphones vc4hdmi", "HDMI-A-1"), "vc4hdmi Headphones");
}

Test(sound_cards, panel_without_hdmi_takes_the_jack)
{
	cr_assert_str_eq(order(PI_4, "DSI-1"), "Headphones");
}

Test(sound_cards, unknown_connector_tries_hdmi_last)
{
	cr_assert_str_eq(order(PI_4, ""), "Headphones vc4hdmi0 vc4hdmi1");
}

Test(sound_cards, fitted_cards_come_first_and_a_beeper_never)
{
	cr_assert_str_eq(order("pcsp Headphones vc4hdmi0 sndrpihifiberry Device", "HDMI-A-1"),
			 "Device sndrpihifiberry vc4hdmi0 Headphones");
}
