#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

#include "kmsnake/base/numbers.h"
#include "kmsnake/sound/sound_cards.h"

static const struct sound_card known[] = {
	{"Headphones", "bcm2835_headpho", "bcm2835 Headphones", false},
	{"vc4hdmi", "vc4-hdmi", "vc4-hdmi", false},
	{"vc4hdmi0", "vc4-hdmi", "vc4-hdmi-0", false},
	{"vc4hdmi1", "vc4-hdmi", "vc4-hdmi-1", false},
	{"vc4hdmi0-mute", "vc4-hdmi", "vc4-hdmi-0", true},
	{"Device", "USB-Audio", "USB Audio Device", false},
	{"sndrpihifiberry", "RPi-simple", "snd_rpi_hifiberry_dac", false},
	{"pcsp", "PC-Speaker", "pcsp", false},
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

Test(sound_cards, hdmi_comes_last_if_its_display_lists_no_audio)
{
	cr_assert_str_eq(order("vc4hdmi0-mute Headphones", "HDMI-A-1"), "Headphones vc4hdmi0-mute");
	cr_assert_str_eq(order("vc4hdmi0-mute vc4hdmi1", "HDMI-A-1"), "vc4hdmi0-mute");
	cr_assert_str_eq(order("vc4hdmi0-mute vc4hdmi1", "HDMI-A-2"), "vc4hdmi1");
	cr_assert_str_eq(order("vc4hdmi0-mute vc4hdmi1", ""), "vc4hdmi1 vc4hdmi0-mute");
}

Test(sound_cards, an_eld_lists_audio_if_it_counts_a_format)
{
	static const uint8_t television[] = {0x10, 0, 0x08, 0, 0x67, 0x12, 0, 0x01};
	static const uint8_t monitor[] = {0x10, 0, 0x07, 0, 0x6a, 0x02, 0, 0};
	cr_expect(sound_eld_lists_audio(television, sizeof(television)));
	cr_expect_not(sound_eld_lists_audio(monitor, sizeof(monitor)));
	cr_expect_not(sound_eld_lists_audio(television, 4));
}
